#include <Vitrine/TransformTracker.h>

#include "WorldMatrix.h"

#include <Vitrine/AssetReference.h>

namespace Vitrine {

using Qt3DCore::QEntity;
using Qt3DCore::QTransform;

struct TransformTracker::Private {
    AssetReference node;
    QPointer<Qt3DRender::QCamera> camera;
    QSizeF screenSize{0, 0};
    QList<QMetaObject::Connection> connections;

    [[nodiscard]] QEntity *entity() const { return qobject_cast<QEntity *>(node.node()); }
    [[nodiscard]] QTransform *transform() const { return transformOf(entity()); }

    /// From -1 to 1 across the view. Empty behind the camera.
    [[nodiscard]] std::optional<QPointF> projected() const {
        if (!camera || !entity())
            return std::nullopt;
        // As Qt3D sees it: with none of the camera's scale.
        const QMatrix4x4 eye = worldMatrixOf(camera);
        const QVector3D position = eye.column(3).toVector3D();
        QMatrix4x4 view;
        view.lookAt(position, position - eye.column(2).toVector3D(), eye.column(1).toVector3D());
        const QVector4D clip = camera->projectionMatrix() * view * worldMatrixOf(entity()).column(3);
        return clip.w() > 0 ? std::optional(QPointF(clip.x(), clip.y()) / clip.w()) : std::nullopt;
    }
};

TransformTracker::TransformTracker(Qt3DCore::QNode *parent) : SceneMember(parent), d(std::make_unique<Private>()) {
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
            if (const QTransform *transform = transformOf(entity))
                d->connections << connect(transform, &QTransform::matrixChanged, this, signal);
        }
    };
    watchAbove(d->entity(), &TransformTracker::moved);
    watchAbove(d->camera, &TransformTracker::screenPositionChanged);
    if (d->camera) {
        d->connections << connect(d->camera, &Qt3DRender::QCamera::projectionMatrixChanged, this,
                                  &TransformTracker::screenPositionChanged);
    }
    emit moved();
}

QString TransformTracker::name() const {
    return d->node.name();
}

void TransformTracker::setName(const QString &name) {
    d->node.setName(name);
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
    return worldMatrixOf(d->entity());
}

QPointF TransformTracker::screenPosition() const {
    const QPointF point = d->projected().value_or(QPointF(-1, 1));
    return {(point.x() + 1) / 2 * d->screenSize.width(), (1 - point.y()) / 2 * d->screenSize.height()};
}

bool TransformTracker::isOnScreen() const {
    const std::optional<QPointF> point = d->projected();
    return point && std::abs(point->x()) <= 1 && std::abs(point->y()) <= 1;
}

} // namespace Vitrine
