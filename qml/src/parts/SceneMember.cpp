#include <Vitrine/SceneMember.h>

#include <Vitrine/InteractiveView.h>
#include <Vitrine/SceneModel.h>

namespace Vitrine {

SceneMember::SceneMember(Qt3DCore::QNode *parent, Search search) : QNode(parent), m_search(search) {
    connect(this, &QNode::parentChanged, this, &SceneMember::findScene);
    findScene();
}

SceneMember::~SceneMember() = default;

void SceneMember::setSceneEntity(SceneEntity *scene) {
    m_given = scene;
    findScene();
}

void SceneMember::findScene() {
    SceneEntity *scene = m_given;
    for (QObject *above = parent(); above && !scene && m_search == Search::Above; above = above->parent()) {
        if (const auto *member = qobject_cast<SceneMember *>(above); member && member->m_search == Search::Given) {
            scene = member->sceneEntity();
            break;
        }
        const auto *model = qobject_cast<SceneModel *>(above);
        const auto *view = qobject_cast<InteractiveView *>(above);
        scene = model ? model->sceneEntity() : (view ? view->sceneEntity() : qobject_cast<SceneEntity *>(above));
    }
    if (std::exchange(m_scene, scene) != scene)
        emit sceneEntityChanged();
}

} // namespace Vitrine
