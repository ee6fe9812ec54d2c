#include <Vitrine/TransformTracker.h>

#include <Render/NodeTree.h>
#include <Render/RenderView.h>
#include <Vitrine/AssetReference.h>
#include <Vitrine/QtMath.h>

namespace Vitrine {

using Qt3DCore::QEntity;
using Qt3DCore::QTransform;

struct TransformTracker::Private {
    AssetReference node;
    QPointer<InteractiveView> view;
    QPointer<Qt3DRender::QCamera> camera;
    QSizeF screenSize{0, 0};
    QList<QMetaObject::Connection> connections;

    [[nodiscard]] QEntity *entity() const { return qobject_cast<QEntity *>(node.node()); }
    [[nodiscard]] QTransform *transform() const { return componentOf<QTransform>(entity()); }

    [[nodiscard]] QSizeF size() const { return view && screenSize.isEmpty() ? view->m_size : screenSize; }

    /// From 0 to 1 across the view. Empty behind the camera.
    [[nodiscard]] std::optional<glm::dvec2> projected() const {
        const bool throughView = view && (!camera || camera == view->renderer()->camera());
        const std::optional<Viewpoint> eye = throughView ? view->viewpoint() : viewpointOf(camera);
        if (!eye || !entity())
            return std::nullopt;
        return eye->project(worldMatrixOf(entity())[3], throughView ? view->aspectRatio() : 1);
    }
};

TransformTracker::TransformTracker(Qt3DCore::QNode *parent) : SceneMember(parent), d(std::make_unique<Private>()) {
    d->node.m_owner = this;
    const auto useScene = [this] { d->node.setCollection(sceneEntity() ? sceneEntity()->entities() : nullptr); };
    connect(&d->node, &AssetReference::nameChanged, this, &TransformTracker::nameChanged);
    connect(&d->node, &AssetReference::nodeChanged, this, &TransformTracker::watch);
    connect(this, &SceneMember::sceneEntityChanged, this, useScene);
    connect(this, &TransformTracker::moved, this, &TransformTracker::screenPositionChanged);
    useScene();
}

TransformTracker::~TransformTracker() {
    disconnect(this, nullptr, this, nullptr);
}

void TransformTracker::watch() {
    for (const QMetaObject::Connection &connection : std::exchange(d->connections, {}))
        disconnect(connection);
    const auto watchAbove = [this](const QEntity *entity, auto signal) {
        for (; entity; entity = entity->parentEntity()) {
            d->connections << connect(entity, &QNode::parentChanged, this, &TransformTracker::watch);
            if (const QTransform *transform = componentOf<QTransform>(entity))
                d->connections << connect(transform, &QTransform::matrixChanged, this, signal);
        }
    };
    watchAbove(d->entity(), &TransformTracker::moved);
    watchAbove(d->camera, &TransformTracker::screenPositionChanged);
    if (d->camera) {
        d->connections << connect(d->camera, &Qt3DRender::QCamera::projectionMatrixChanged, this,
                                  &TransformTracker::screenPositionChanged);
    }
    if (d->view)
        d->connections << connect(d->view, &InteractiveView::viewpointChanged, this,
                                  &TransformTracker::screenPositionChanged);
    emit moved();
}

QString TransformTracker::name() const {
    return d->node.name();
}

void TransformTracker::setName(const QString &name) {
    d->node.setName(name);
}

InteractiveView *TransformTracker::view() const {
    return d->view;
}

void TransformTracker::setView(InteractiveView *view) {
    if (std::exchange(d->view, view) == view)
        return;
    emit viewChanged();
    watch();
}

Qt3DRender::QCamera *TransformTracker::camera() const {
    return d->camera;
}

void TransformTracker::setCamera(Qt3DRender::QCamera *camera) {
    if (std::exchange(d->camera, camera) == camera)
        return;
    emit cameraChanged();
    watch();
}

QSizeF TransformTracker::screenSize() const {
    return d->screenSize;
}

void TransformTracker::setScreenSize(const QSizeF &size) {
    if (std::exchange(d->screenSize, size) == size)
        return;
    emit screenSizeChanged();
    emit screenPositionChanged();
}

QVector3D TransformTracker::translation() const {
    return d->transform() ? d->transform()->translation() : QVector3D();
}

void TransformTracker::setTranslation(const QVector3D &translation) {
    if (d->transform())
        d->transform()->setTranslation(translation);
}

QQuaternion TransformTracker::rotation() const {
    return d->transform() ? d->transform()->rotation() : QQuaternion();
}

void TransformTracker::setRotation(const QQuaternion &rotation) {
    if (d->transform())
        d->transform()->setRotation(rotation);
}

float TransformTracker::scale() const {
    return d->transform() ? d->transform()->scale() : 1;
}

void TransformTracker::setScale(float scale) {
    if (d->transform())
        d->transform()->setScale(scale);
}

QMatrix4x4 TransformTracker::worldMatrix() const {
    return toQt(worldMatrixOf(d->entity()));
}

QPointF TransformTracker::screenPosition() const {
    const glm::dvec2 point = d->projected().value_or(glm::dvec2(0));
    return {point.x * d->size().width(), point.y * d->size().height()};
}

bool TransformTracker::isOnScreen() const {
    const std::optional<glm::dvec2> point = d->projected();
    return point && *point == glm::clamp(*point, 0.0, 1.0);
}

} // namespace Vitrine
