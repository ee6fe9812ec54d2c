#pragma once

#include <Vitrine/AnimationPlayer.h>
#include <Vitrine/Kuesa/ViewConfiguration.h>

namespace Vitrine::Kuesa {

/// A file with its players and views, for a View3DScene's `activeScene`. It has a `sceneEntity` only while it is that.
class VITRINE_API SceneConfiguration : public Vitrine::SceneMember {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY sourceChanged)
    Q_PROPERTY(QQmlListProperty<Vitrine::AnimationPlayer> animations READ playerList)
    /// With none, the scene's own framegraph is the one view.
    Q_PROPERTY(QQmlListProperty<Vitrine::Kuesa::ViewConfiguration> views READ viewList NOTIFY viewConfigurationsChanged)

public:
    explicit SceneConfiguration(Qt3DCore::QNode *parent = nullptr);
    ~SceneConfiguration() override;

    [[nodiscard]] QUrl source() const { return m_source; }
    void setSource(const QUrl &value) { assignProperty(this, m_source, value, &SceneConfiguration::sourceChanged); }

    [[nodiscard]] QList<Vitrine::AnimationPlayer *> animationPlayers() const;
    void setAnimationPlayers(const QList<Vitrine::AnimationPlayer *> &list);
    void addAnimationPlayer(Vitrine::AnimationPlayer *item) { setAnimationPlayers(animationPlayers() << item); }
    void removeAnimationPlayer(Vitrine::AnimationPlayer *item);
    void clearAnimationPlayers() { setAnimationPlayers({}); }

    [[nodiscard]] QList<ViewConfiguration *> viewConfigurations() const;
    void setViewConfigurations(const QList<ViewConfiguration *> &list);
    void addViewConfiguration(ViewConfiguration *item) { setViewConfigurations(viewConfigurations() << item); }
    void removeViewConfiguration(ViewConfiguration *item);
    void clearViewConfigurations() { setViewConfigurations({}); }

signals:
    void sourceChanged();
    void viewConfigurationsChanged();
    void loadingDone();
    void unloadingDone();

private:
    friend class View3D;

    QQmlListProperty<Vitrine::AnimationPlayer> playerList();
    QQmlListProperty<ViewConfiguration> viewList();
    void shareScene();

    QUrl m_source;
    QList<QPointer<Vitrine::AnimationPlayer>> m_animationPlayers;
    QList<QPointer<ViewConfiguration>> m_viewConfigurations;
};

} // namespace Vitrine::Kuesa
