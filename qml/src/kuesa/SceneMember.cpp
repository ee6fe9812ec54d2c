#include <Vitrine/SceneMember.h>

namespace Vitrine {

SceneMember::SceneMember(Qt3DCore::QNode *parent) : QNode(parent) {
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
    for (QObject *above = parent(); above && !scene; above = above->parent())
        scene = qobject_cast<SceneEntity *>(above);
    if (std::exchange(m_scene, scene) != scene)
        emit sceneEntityChanged();
}

} // namespace Vitrine
