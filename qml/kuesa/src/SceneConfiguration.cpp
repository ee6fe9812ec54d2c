#include <Vitrine/Kuesa/SceneConfiguration.h>

#include <Qml/ListProperty.h>
#include <Render/NodeList.h>

namespace Vitrine::Kuesa {

SceneConfiguration::SceneConfiguration(QNode *parent) : SceneMember(parent, Search::Given) {
    connect(this, &SceneMember::sceneEntityChanged, this, &SceneConfiguration::shareScene);
}

SceneConfiguration::~SceneConfiguration() {
    disconnect(this, nullptr, this, nullptr);
}

void SceneConfiguration::shareScene() {
    for (Vitrine::AnimationPlayer *player : animationPlayers())
        player->setSceneEntity(sceneEntity());
    for (ViewConfiguration *view : viewConfigurations())
        view->setSceneEntity(sceneEntity());
}

void SceneConfiguration::setAnimationPlayers(const QList<Vitrine::AnimationPlayer *> &list) {
    assignNodes(m_animationPlayers, list, this);
    shareScene();
}

void SceneConfiguration::setViewConfigurations(const QList<ViewConfiguration *> &list) {
    if (!assignNodes(m_viewConfigurations, list, this))
        return;
    shareScene();
    emit viewConfigurationsChanged();
}

QList<Vitrine::AnimationPlayer *> SceneConfiguration::animationPlayers() const {
    return living(m_animationPlayers);
}

void SceneConfiguration::removeAnimationPlayer(Vitrine::AnimationPlayer *item) {
    setAnimationPlayers(without(animationPlayers(), item));
}

QQmlListProperty<Vitrine::AnimationPlayer> SceneConfiguration::playerList() {
    return listProperty<Vitrine::AnimationPlayer, &SceneConfiguration::animationPlayers,
                        &SceneConfiguration::setAnimationPlayers>(this);
}

QList<ViewConfiguration *> SceneConfiguration::viewConfigurations() const {
    return living(m_viewConfigurations);
}

void SceneConfiguration::removeViewConfiguration(ViewConfiguration *item) {
    setViewConfigurations(without(viewConfigurations(), item));
}

QQmlListProperty<ViewConfiguration> SceneConfiguration::viewList() {
    return listProperty<ViewConfiguration, &SceneConfiguration::viewConfigurations,
                        &SceneConfiguration::setViewConfigurations>(this);
}

} // namespace Vitrine::Kuesa
