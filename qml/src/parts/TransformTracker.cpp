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
    QRectF viewport{0, 0, 1, 1};
    QList<QMetaObject::Connection> connections;

    [[nodiscard]] QEntity *entity() const { return qobject_cast<QEntity *>(node.node()); }
    [[nodiscard]] QTransform *transform() const { return componentOf<QTransform>(entity()); }

    [[nodiscard]] QSizeF size() const { return view && screenSize.isEmpty() ? view->m_size : screenSize; }

    [[nodiscard]] bool looksThroughView() const { return view && (!camera || camera == view->renderer()->camera()); }
    [[nodiscard]] std::optional<Viewpoint> eye() const {
        return looksThroughView() ? view->viewpoint() : viewpointOf(camera);
    }

    /// From 0 to 1 across the view. Empty behind the camera.
    [[nodiscard]] std::optional<glm::dvec2> projected(const glm::dvec3 &point) const {
        const std::optional<Viewpoint> from = eye();
        return from && entity() ? from->project(point, looksThroughView() ? view->aspectRatio() : 1) : std::nullopt;
    }
};

TransformTracker::TransformTracker(Qt3DCore::QNode *parent) : TransformTracker(&SceneEntity::entities, parent) {}

TransformTracker::TransformTracker(Collection collection, Qt3DCore::QNode *parent)
    : SceneMember(parent), d(std::make_unique<Private>()) {
    d->node.setOwner(this);
    const auto useScene = [this, collection] {
        d->node.setCollection(sceneEntity() ? (sceneEntity()->*collection)() : nullptr);
    };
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

QVector3D TransformTracker::scale3D() const {
    return d->transform() ? d->transform()->scale3D() : QVector3D(1, 1, 1);
}

void TransformTracker::setScale3D(const QVector3D &value) {
    if (d->transform())
        d->transform()->setScale3D(value);
}

float TransformTracker::rotationX() const {
    return d->transform() ? d->transform()->rotationX() : 0;
}

void TransformTracker::setRotationX(float value) {
    if (d->transform())
        d->transform()->setRotationX(value);
}

float TransformTracker::rotationY() const {
    return d->transform() ? d->transform()->rotationY() : 0;
}

void TransformTracker::setRotationY(float value) {
    if (d->transform())
        d->transform()->setRotationY(value);
}

float TransformTracker::rotationZ() const {
    return d->transform() ? d->transform()->rotationZ() : 0;
}

void TransformTracker::setRotationZ(float value) {
    if (d->transform())
        d->transform()->setRotationZ(value);
}

QMatrix4x4 TransformTracker::matrix() const {
    return d->transform() ? d->transform()->matrix() : QMatrix4x4();
}

void TransformTracker::setMatrix(const QMatrix4x4 &value) {
    if (d->transform())
        d->transform()->setMatrix(value);
}

QRectF TransformTracker::viewportRect() const {
    return d->viewport;
}

void TransformTracker::setViewportRect(const QRectF &rect) {
    if (std::exchange(d->viewport, rect) == rect)
        return;
    emit viewportRectChanged();
    emit screenPositionChanged();
}

QMatrix4x4 TransformTracker::worldMatrix() const {
    return toQt(worldMatrixOf(d->entity()));
}

QPointF TransformTracker::screenPosition() const {
    return project(worldMatrixOf(entity())[3]).value_or(QPointF());
}

std::optional<QPointF> TransformTracker::project(const glm::dvec3 &point) const {
    const std::optional<glm::dvec2> inView = d->projected(point);
    if (!inView)
        return std::nullopt;
    return QPointF((d->viewport.x() + inView->x * d->viewport.width()) * d->size().width(),
                   (d->viewport.y() + inView->y * d->viewport.height()) * d->size().height());
}

QEntity *TransformTracker::entity() const {
    return d->entity();
}

std::optional<Viewpoint> TransformTracker::viewpoint() const {
    return d->eye();
}

bool TransformTracker::isOnScreen() const {
    const std::optional<glm::dvec2> point = d->projected(worldMatrixOf(entity())[3]);
    return point && *point == glm::clamp(*point, 0.0, 1.0);
}

} // namespace Vitrine
