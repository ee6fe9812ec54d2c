#pragma once

#include <Vitrine/Kuesa/View3DScene.h>

#include <QQuickItem>

namespace Vitrine::Kuesa {

/// An item that shows a View3DScene, whose members it has too. It draws only when something has changed. Qt3D nodes
/// that are declared inside go into the scene, and items lie over it.
class VITRINE_API View3D : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY sourceChanged)
    Q_PROPERTY(QVariant camera READ camera WRITE setCamera NOTIFY cameraChanged)
    Q_PROPERTY(Qt3DCore::QEntity *activeCamera READ activeCamera NOTIFY activeCameraChanged)
    Q_PROPERTY(QColor backgroundColor READ backgroundColor WRITE setBackgroundColor NOTIFY backgroundColorChanged)
    Q_PROPERTY(bool multisample READ multisample WRITE setMultisample NOTIFY multisampleChanged)
    Q_PROPERTY(double aspectRatio READ aspectRatio NOTIFY aspectRatioChanged)
    Q_PROPERTY(
        Vitrine::Kuesa::SceneConfiguration *activeScene READ activeScene WRITE setActiveScene NOTIFY activeSceneChanged)
    Q_PROPERTY(QStringList layerNames READ layerNames WRITE setLayerNames NOTIFY layerNamesChanged)
    Q_PROPERTY(QString reflectionPlaneName READ reflectionPlaneName WRITE setReflectionPlaneName NOTIFY
                   reflectionPlaneNameChanged)
    Q_PROPERTY(bool showDebugOverlay READ showDebugOverlay WRITE setShowDebugOverlay NOTIFY showDebugOverlayChanged)
    Q_PROPERTY(bool asynchronous READ asynchronous WRITE setAsynchronous NOTIFY asynchronousChanged)
    Q_PROPERTY(bool loaded READ loaded NOTIFY loadedChanged)
    Q_PROPERTY(bool ready READ ready NOTIFY readyChanged)
    Q_PROPERTY(Vitrine::Kuesa::View3DScene *scene READ scene CONSTANT)
    Q_PROPERTY(Vitrine::Kuesa::ForwardRenderer *frameGraph READ frameGraph CONSTANT)
    Q_PROPERTY(Qt3DRender::QRenderSettings *renderSettings READ renderSettings CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *animationClips READ animationClips CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *cameras READ cameras CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *entities READ entities CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *layers READ layers CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *lights READ lights CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *materials READ materials CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *meshes READ meshes CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *placeholders READ placeholders CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *reflectionPlanes READ reflectionPlanes CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *skeletons READ skeletons CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *textures READ textures CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *transforms READ transforms CONSTANT)
    Q_PROPERTY(Vitrine::AssetCollection *animationMappings READ animationClips CONSTANT)
    Q_PROPERTY(QQmlListProperty<Vitrine::AnimationPlayer> animations READ animations)
    Q_PROPERTY(QQmlListProperty<Vitrine::Kuesa::ViewConfiguration> views READ views)
    Q_PROPERTY(QQmlListProperty<Vitrine::TransformTracker> transformTrackers READ transformTrackers)
    Q_PROPERTY(QQmlListProperty<Vitrine::Kuesa::PlaceholderTracker> placeholderTrackers READ placeholderTrackers)
    Q_PROPERTY(QQmlListProperty<Qt3DCore::QComponent> components READ components)
    Q_PROPERTY(QQmlListProperty<QObject> sceneData READ sceneData)
    Q_CLASSINFO("DefaultProperty", "sceneData")

public:
    explicit View3D(QQuickItem *parent = nullptr);
    ~View3D() override;

    [[nodiscard]] QUrl source() const { return m_scene->source(); }
    void setSource(const QUrl &value);
    /// The name of one of the file's, or a Qt3D camera. It serves while there are no `views`.
    [[nodiscard]] QVariant camera() const { return m_camera; }
    void setCamera(const QVariant &value);
    /// That of the first view.
    [[nodiscard]] Qt3DCore::QEntity *activeCamera() const;
    /// The framegraph's clear colour.
    [[nodiscard]] QColor backgroundColor() const { return frameGraph()->clearColor(); }
    void setBackgroundColor(const QColor &value) { frameGraph()->setClearColor(value); }
    /// Anti-aliasing, for all views.
    [[nodiscard]] bool multisample() const { return frameGraph()->look().samples > 1; }
    void setMultisample(bool value);
    /// A factor: its width over its height.
    [[nodiscard]] double aspectRatio() const { return width() / std::max(height(), 1.0); }
    [[nodiscard]] SceneConfiguration *activeScene() const { return m_scene->activeScene(); }
    void setActiveScene(SceneConfiguration *value) { m_scene->setActiveScene(value); }
    [[nodiscard]] QStringList layerNames() const { return m_scene->layerNames(); }
    void setLayerNames(const QStringList &value) { m_scene->setLayerNames(value); }
    [[nodiscard]] QString reflectionPlaneName() const { return m_scene->reflectionPlaneName(); }
    void setReflectionPlaneName(const QString &value) { m_scene->setReflectionPlaneName(value); }
    [[nodiscard]] bool showDebugOverlay() const { return m_scene->showDebugOverlay(); }
    void setShowDebugOverlay(bool value) { m_scene->setShowDebugOverlay(value); }
    [[nodiscard]] bool asynchronous() const { return m_scene->asynchronous(); }
    void setAsynchronous(bool value) { m_scene->setAsynchronous(value); }
    /// Whether the file has been read.
    [[nodiscard]] bool loaded() const { return m_scene->loaded(); }
    /// Whether it has been drawn too.
    [[nodiscard]] bool ready() const { return m_scene->ready(); }

    [[nodiscard]] View3DScene *scene() const { return m_scene; }
    [[nodiscard]] ForwardRenderer *frameGraph() const { return m_scene->frameGraph(); }
    [[nodiscard]] Qt3DRender::QRenderSettings *renderSettings() const { return m_scene->renderSettings(); }
    [[nodiscard]] AssetCollection *animationClips() const { return m_scene->animationClips(); }
    [[nodiscard]] AssetCollection *cameras() const { return m_scene->cameras(); }
    [[nodiscard]] AssetCollection *entities() const { return m_scene->entities(); }
    [[nodiscard]] AssetCollection *layers() const { return m_scene->layers(); }
    [[nodiscard]] AssetCollection *lights() const { return m_scene->lights(); }
    [[nodiscard]] AssetCollection *materials() const { return m_scene->materials(); }
    [[nodiscard]] AssetCollection *meshes() const { return m_scene->meshes(); }
    [[nodiscard]] AssetCollection *placeholders() const { return m_scene->placeholders(); }
    [[nodiscard]] AssetCollection *reflectionPlanes() const { return m_scene->reflectionPlanes(); }
    [[nodiscard]] AssetCollection *skeletons() const { return m_scene->skeletons(); }
    [[nodiscard]] AssetCollection *textures() const { return m_scene->textures(); }
    [[nodiscard]] AssetCollection *transforms() const { return m_scene->transforms(); }

    Q_INVOKABLE Qt3DCore::QTransform *transformForEntity(const QString &name) const { return m_scene->transform(name); }

public slots:
    void start() { m_scene->start(); }
    void restart() { m_scene->restart(); }
    void stop() { m_scene->stop(); }
    void gotoNormalizedTime(float time) { m_scene->gotoNormalizedTime(time); }
    void gotoStart() { m_scene->gotoStart(); }
    void gotoEnd() { m_scene->gotoEnd(); }

signals:
    void sourceChanged();
    void cameraChanged();
    void activeCameraChanged();
    void backgroundColorChanged();
    void multisampleChanged();
    void aspectRatioChanged();
    void activeSceneChanged();
    void layerNamesChanged();
    void reflectionPlaneNameChanged();
    void showDebugOverlayChanged();
    void asynchronousChanged();
    void loadedChanged();
    void readyChanged();
    void loadingDone();

protected:
    void geometryChange(const QRectF &geometry, const QRectF &old) override;

private:
    [[nodiscard]] QQmlListProperty<Vitrine::AnimationPlayer> animations() const {
        return m_scene->ownScene().playerList();
    }
    [[nodiscard]] QQmlListProperty<ViewConfiguration> views() const { return m_scene->ownScene().viewList(); }
    [[nodiscard]] QQmlListProperty<Vitrine::TransformTracker> transformTrackers() const {
        return m_scene->ownView().transformTrackerList();
    }
    [[nodiscard]] QQmlListProperty<PlaceholderTracker> placeholderTrackers() const {
        return m_scene->ownView().placeholderTrackerList();
    }
    [[nodiscard]] QQmlListProperty<Qt3DCore::QComponent> components() const {
        return m_scene->property("components").value<QQmlListProperty<Qt3DCore::QComponent>>();
    }
    QQmlListProperty<QObject> sceneData();
    void useViews();

    View3DScene *m_scene;
    QVariant m_camera = QString();
    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine::Kuesa
