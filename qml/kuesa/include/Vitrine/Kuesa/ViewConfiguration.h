#pragma once

#include <Vitrine/AssetReference.h>
#include <Vitrine/Kuesa/PlaceholderTracker.h>
#include <Vitrine/Kuesa/View.h>

namespace Vitrine::Kuesa {

/// A View that finds its camera and layers by name, and gives its trackers the camera and the screen.
class VITRINE_API ViewConfiguration : public Vitrine::Kuesa::View {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Vitrine::SceneEntity *sceneEntity READ sceneEntity WRITE setSceneEntity NOTIFY sceneEntityChanged)
    Q_PROPERTY(QString cameraName READ cameraName WRITE setCameraName NOTIFY cameraNameChanged)
    Q_PROPERTY(QStringList layerNames READ layerNames WRITE setLayerNames NOTIFY layerNamesChanged)
    Q_PROPERTY(QQmlListProperty<Vitrine::TransformTracker> transformTrackers READ transformTrackerList)
    Q_PROPERTY(QQmlListProperty<Vitrine::Kuesa::PlaceholderTracker> placeholderTrackers READ placeholderTrackerList)

public:
    explicit ViewConfiguration(Qt3DCore::QNode *parent = nullptr);
    ~ViewConfiguration() override;

    /// The scene that shows it now, or null.
    [[nodiscard]] Vitrine::SceneEntity *sceneEntity() const { return m_scene; }
    void setSceneEntity(Vitrine::SceneEntity *value);
    /// Empty leaves `camera` as it was set, or else takes the file's first, or one that frames the model.
    [[nodiscard]] QString cameraName() const { return m_namedCamera->name(); }
    void setCameraName(const QString &value) { m_namedCamera->setName(value); }
    /// The file's layers that are drawn, beside `layers`.
    [[nodiscard]] QStringList layerNames() const { return m_layerNames; }
    void setLayerNames(const QStringList &value);

    [[nodiscard]] QList<TransformTracker *> transformTrackers() const;
    void setTransformTrackers(const QList<TransformTracker *> &list);
    void addTransformTracker(TransformTracker *item) { setTransformTrackers(transformTrackers() << item); }
    void removeTransformTracker(TransformTracker *item);
    void clearTransformTrackers() { setTransformTrackers({}); }

    [[nodiscard]] QList<PlaceholderTracker *> placeholderTrackers() const;
    void setPlaceholderTrackers(const QList<PlaceholderTracker *> &list);
    void addPlaceholderTracker(PlaceholderTracker *item) { setPlaceholderTrackers(placeholderTrackers() << item); }
    void removePlaceholderTracker(PlaceholderTracker *item);
    void clearPlaceholderTrackers() { setPlaceholderTrackers({}); }

    void clearPostProcessingEffects() { setPostProcessingEffects({}); }

signals:
    void sceneEntityChanged();
    void cameraNameChanged();
    void layerNamesChanged();
    void loadingDone();
    void unloadingDone();

private:
    friend class View3D;
    friend class View3DScene;

    QQmlListProperty<TransformTracker> transformTrackerList();
    QQmlListProperty<PlaceholderTracker> placeholderTrackerList();
    void setStage(const QSize &screenSize, Qt3DCore::QEntity *defaultCamera);
    void chooseCamera();
    void feedTrackers();

    QPointer<SceneEntity> m_scene;
    std::unique_ptr<AssetReference> m_namedCamera = std::make_unique<AssetReference>();
    QPointer<Qt3DCore::QEntity> m_defaultCamera;
    QPointer<Qt3DCore::QEntity> m_chosenCamera;
    QSize m_screenSize;
    QList<QPointer<TransformTracker>> m_transformTrackers;
    QList<QPointer<PlaceholderTracker>> m_placeholderTrackers;
};

} // namespace Vitrine::Kuesa
