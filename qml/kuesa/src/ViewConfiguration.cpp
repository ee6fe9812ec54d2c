#include <Vitrine/Kuesa/ViewConfiguration.h>

#include <Qml/ListProperty.h>
#include <Render/NodeList.h>

namespace Vitrine::Kuesa {

ViewConfiguration::ViewConfiguration(QNode *parent) : View(parent) {
    m_namedCamera->setOwner(this);
    connect(m_namedCamera.get(), &AssetReference::nameChanged, this, &ViewConfiguration::cameraNameChanged);
    connect(m_namedCamera.get(), &AssetReference::nodeChanged, this, &ViewConfiguration::chooseCamera);
    connect(this, &ViewConfiguration::layerNamesChanged, this, &View::anyPropertyChanged);
    connect(this, &View::cameraChanged, this, &ViewConfiguration::feedTrackers);
    connect(this, &View::viewportRectChanged, this, &ViewConfiguration::feedTrackers);
}

ViewConfiguration::~ViewConfiguration() {
    disconnect(this, nullptr, this, nullptr);
}

void ViewConfiguration::setSceneEntity(SceneEntity *value) {
    if (std::exchange(m_scene, value) == value)
        return;
    m_namedCamera->setCollection(value ? value->cameras() : nullptr);
    feedTrackers();
    emit sceneEntityChanged();
}

void ViewConfiguration::setLayerNames(const QStringList &value) {
    assignProperty(this, m_layerNames, value, &ViewConfiguration::layerNamesChanged);
}

void ViewConfiguration::setStage(const QSize &screenSize, Qt3DCore::QEntity *defaultCamera) {
    m_screenSize = screenSize;
    m_defaultCamera = defaultCamera;
    chooseCamera();
    feedTrackers();
}

void ViewConfiguration::chooseCamera() {
    auto *named = qobject_cast<Qt3DCore::QEntity *>(m_namedCamera->node());
    if (named || !camera() || camera() == m_chosenCamera)
        setCamera(m_chosenCamera = named ? named : m_defaultCamera.data());
}

void ViewConfiguration::feedTrackers() {
    QList<TransformTracker *> all = transformTrackers();
    for (PlaceholderTracker *tracker : placeholderTrackers())
        all << tracker;
    for (TransformTracker *tracker : std::as_const(all)) {
        tracker->setSceneEntity(m_scene);
        tracker->setScreenSize(m_screenSize);
        tracker->setViewportRect(viewportRect());
        tracker->setCamera(qobject_cast<Qt3DRender::QCamera *>(camera()));
    }
}

void ViewConfiguration::setTransformTrackers(const QList<TransformTracker *> &list) {
    assignNodes(m_transformTrackers, list, this);
    feedTrackers();
}

QList<TransformTracker *> ViewConfiguration::transformTrackers() const {
    return living(m_transformTrackers);
}

void ViewConfiguration::removeTransformTracker(TransformTracker *item) {
    setTransformTrackers(without(transformTrackers(), item));
}

QQmlListProperty<TransformTracker> ViewConfiguration::transformTrackerList() {
    return listProperty<TransformTracker, &ViewConfiguration::transformTrackers,
                        &ViewConfiguration::setTransformTrackers>(this);
}

void ViewConfiguration::setPlaceholderTrackers(const QList<PlaceholderTracker *> &list) {
    assignNodes(m_placeholderTrackers, list, this);
    feedTrackers();
}

QList<PlaceholderTracker *> ViewConfiguration::placeholderTrackers() const {
    return living(m_placeholderTrackers);
}

void ViewConfiguration::removePlaceholderTracker(PlaceholderTracker *item) {
    setPlaceholderTrackers(without(placeholderTrackers(), item));
}

QQmlListProperty<PlaceholderTracker> ViewConfiguration::placeholderTrackerList() {
    return listProperty<PlaceholderTracker, &ViewConfiguration::placeholderTrackers,
                        &ViewConfiguration::setPlaceholderTrackers>(this);
}

} // namespace Vitrine::Kuesa
