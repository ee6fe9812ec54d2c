#pragma once

#include <Vitrine/Kuesa/ForwardRenderer.h>
#include <Vitrine/Kuesa/GLTF2Importer.h>
#include <Vitrine/Kuesa/SceneConfiguration.h>

#include <Qt3DRender/QRenderSettings>

namespace Vitrine::Kuesa {

/// The root entity of a Qt3D scene, with an importer and a framegraph of its own.
class VITRINE_API View3DScene : public Vitrine::SceneEntity {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Vitrine::Kuesa::GLTF2Importer *importer READ importer CONSTANT)
    Q_PROPERTY(Vitrine::Kuesa::ForwardRenderer *frameGraph READ frameGraph CONSTANT)
    Q_PROPERTY(Qt3DRender::QRenderSettings *renderSettings READ renderSettings CONSTANT)
    Q_PROPERTY(
        Vitrine::Kuesa::SceneConfiguration *activeScene READ activeScene WRITE setActiveScene NOTIFY activeSceneChanged)
    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY sourceChanged)
    Q_PROPERTY(QString cameraName READ cameraName WRITE setCameraName NOTIFY cameraNameChanged)
    Q_PROPERTY(QStringList layerNames READ layerNames WRITE setLayerNames NOTIFY layerNamesChanged)
    Q_PROPERTY(QString reflectionPlaneName READ reflectionPlaneName WRITE setReflectionPlaneName NOTIFY
                   reflectionPlaneNameChanged)
    Q_PROPERTY(QSize screenSize READ screenSize WRITE setScreenSize NOTIFY screenSizeChanged)
    Q_PROPERTY(bool showDebugOverlay READ showDebugOverlay WRITE setShowDebugOverlay NOTIFY showDebugOverlayChanged)
    Q_PROPERTY(bool asynchronous READ asynchronous WRITE setAsynchronous NOTIFY asynchronousChanged)
    Q_PROPERTY(bool loaded READ loaded NOTIFY loadedChanged)
    Q_PROPERTY(bool ready READ ready NOTIFY readyChanged)

public:
    explicit View3DScene(Qt3DCore::QNode *parent = nullptr);
    ~View3DScene() override;

    [[nodiscard]] GLTF2Importer *importer() const;
    [[nodiscard]] ForwardRenderer *frameGraph() const;
    [[nodiscard]] Qt3DRender::QRenderSettings *renderSettings() const;
    /// What is shown. A change unloads the last, even if the source is the same. It has one of its own at first.
    [[nodiscard]] SceneConfiguration *activeScene() const;
    void setActiveScene(SceneConfiguration *value);
    /// That of the active scene.
    [[nodiscard]] QUrl source() const;
    void setSource(const QUrl &value);
    /// For the one view that it has while the active scene has none.
    [[nodiscard]] QString cameraName() const;
    void setCameraName(const QString &value);
    /// For that view too.
    [[nodiscard]] QStringList layerNames() const;
    void setLayerNames(const QStringList &value);
    /// One of the file's, for all views.
    [[nodiscard]] QString reflectionPlaneName() const;
    void setReflectionPlaneName(const QString &value);
    /// In pixels, for the trackers. A View3D or a Window sets it.
    [[nodiscard]] QSize screenSize() const;
    void setScreenSize(const QSize &value);
    [[nodiscard]] bool showDebugOverlay() const;
    void setShowDebugOverlay(bool value);
    [[nodiscard]] bool asynchronous() const;
    void setAsynchronous(bool value);
    /// Whether the file has been read.
    [[nodiscard]] bool loaded() const;
    /// Whether it has been handed to the device too.
    [[nodiscard]] bool ready() const;

    /// These go to its own SceneConfiguration, and to the one view.
    void addAnimationPlayer(Vitrine::AnimationPlayer *player) { ownScene().addAnimationPlayer(player); }
    void addViewConfiguration(ViewConfiguration *view) { ownScene().addViewConfiguration(view); }
    void addTransformTracker(TransformTracker *tracker) { ownView().addTransformTracker(tracker); }
    void addPlaceholderTracker(PlaceholderTracker *tracker) { ownView().addPlaceholderTracker(tracker); }

public slots:
    /// These drive all the players of the active scene.
    void start();
    void restart();
    void stop();
    void gotoNormalizedTime(float time);
    void gotoStart();
    void gotoEnd();

signals:
    void activeSceneChanged();
    void sourceChanged();
    void cameraNameChanged();
    void layerNamesChanged();
    void reflectionPlaneNameChanged();
    void screenSizeChanged();
    void showDebugOverlayChanged();
    void asynchronousChanged();
    void loadedChanged();
    void readyChanged();

private:
    friend class View3D;
    friend class Window;

    [[nodiscard]] SceneConfiguration &ownScene() const;
    [[nodiscard]] ViewConfiguration &ownView() const;
    /// For a tree whose root has settings already.
    void useRenderSettings(Qt3DRender::QRenderSettings *settings);
    /// From now on, `ready` waits for this.
    void setShown(bool shown);
    void useSource();
    void useViews();
    void takeStatus();

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine::Kuesa
