#pragma once

#include <Qt3DCore/QEntity>
#include <Qt3DCore/QTransform>

namespace Vitrine {

[[nodiscard]] inline Qt3DCore::QTransform *transformOf(const Qt3DCore::QEntity *entity) {
    return entity ? entity->componentsOfType<Qt3DCore::QTransform>().value(0) : nullptr;
}

/// QTransform::worldMatrix() is a frame old.
[[nodiscard]] inline QMatrix4x4 worldMatrixOf(const Qt3DCore::QEntity *entity) {
    QMatrix4x4 matrix;
    for (; entity; entity = entity->parentEntity()) {
        if (const Qt3DCore::QTransform *transform = transformOf(entity); transform && transform->isEnabled())
            matrix = transform->matrix() * matrix;
    }
    return matrix;
}

} // namespace Vitrine
