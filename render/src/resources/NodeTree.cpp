#include <Render/NodeTree.h>

#include <Vitrine/QtMath.h>

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>
#include <Qt3DCore/QGeometryView>
#include <Qt3DRender/QCameraLens>
#include <Qt3DRender/QGeometryRenderer>

#include <glm/gtc/type_ptr.hpp>

namespace Vitrine {
namespace {

constexpr const char *internalProperty = "vitrineInternal";

glm::dmat4 fromQt(const QMatrix4x4 &matrix) {
    return glm::make_mat4(matrix.constData());
}

Bounds boundsOfPoints(const Qt3DCore::QAttribute &points) {
    Bounds bounds;
    if (!points.buffer() || points.vertexBaseType() != Qt3DCore::QAttribute::Float || points.vertexSize() < 3)
        return bounds;
    const QByteArray bytes = points.buffer()->data();
    const size_t stride = points.byteStride() > 0 ? points.byteStride() : points.vertexSize() * sizeof(float);
    for (size_t i = 0, at = points.byteOffset(); i < points.count() && at + sizeof(glm::vec3) <= size_t(bytes.size());
         ++i, at += stride) {
        glm::vec3 point;
        std::memcpy(&point, bytes.constData() + at, sizeof point);
        bounds.add(glm::dvec3(point));
    }
    return bounds;
}

} // namespace

void markInternal(Qt3DCore::QNode *node) {
    node->setProperty(internalProperty, true);
}

bool isInternal(const Qt3DCore::QNode *node) {
    return node->property(internalProperty).isValid();
}

Qt3DCore::QNode *topOf(Qt3DCore::QNode *node) {
    while (node->parentNode())
        node = node->parentNode();
    return node;
}

void adoptStray(Qt3DCore::QNode *node, Qt3DCore::QNode *parent) {
    if (node && !node->parentNode() && node != topOf(parent))
        node->setParent(parent);
}

bool isEnabledInTree(const Qt3DCore::QEntity *entity) {
    return !entity || (entity->isEnabled() && isEnabledInTree(entity->parentEntity()));
}

glm::dmat4 worldMatrixOf(const Qt3DCore::QEntity *entity) {
    glm::dmat4 matrix(1);
    for (; entity; entity = entity->parentEntity()) {
        if (const auto *transform = componentOf<Qt3DCore::QTransform>(entity); transform && transform->isEnabled())
            matrix = fromQt(transform->matrix()) * matrix;
    }
    return matrix;
}

Bounds meshBoundsOf(const Qt3DCore::QEntity *entity) {
    const auto *mesh = componentOf<Qt3DRender::QGeometryRenderer>(entity);
    if (mesh && mesh->minPoint() != mesh->maxPoint())
        return {toGlm(mesh->minPoint()), toGlm(mesh->maxPoint())};
    if (mesh && mesh->areImplicitPointsValid())
        return {toGlm(mesh->implicitMinPoint()), toGlm(mesh->implicitMaxPoint())};
    // Qt3D has measured nothing before its first frame, and updateImplicitBounds() crashes.
    const Qt3DCore::QGeometry *geometry =
        !mesh ? nullptr : (mesh->view() ? mesh->view()->geometry() : mesh->geometry());
    Bounds bounds;
    for (const Qt3DCore::QAttribute *attribute : geometry ? geometry->attributes() : QList<Qt3DCore::QAttribute *>()) {
        if (attribute->name() == Qt3DCore::QAttribute::defaultPositionAttributeName())
            bounds.add(boundsOfPoints(*attribute));
    }
    return bounds;
}

std::optional<Viewpoint> viewpointOf(const Qt3DCore::QEntity *camera) {
    const auto *lens = componentOf<Qt3DRender::QCameraLens>(camera);
    if (!lens)
        return std::nullopt;
    Viewpoint view =
        Viewpoint::placedBy(worldMatrixOf(camera),
                            {.orthographic = lens->projectionMatrix()(3, 2) == 0,
                             .verticalFov = glm::radians(double(lens->fieldOfView())),
                             .halfSize = glm::dvec2(lens->right() - lens->left(), lens->top() - lens->bottom()) / 2.0});
    view.fixedProjection = fromQt(lens->projectionMatrix());
    return view;
}

} // namespace Vitrine
