#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Viewpoint.h>

#include <Qt3DCore/QEntity>
#include <Qt3DCore/QTransform>

// Questions about a tree of Qt3D nodes.

namespace Vitrine {

/// Marks a subtree that Vitrine keeps up itself, so that it is not watched for a program's changes.
VITRINE_API void markInternal(Qt3DCore::QNode *node);
[[nodiscard]] VITRINE_API bool isInternal(const Qt3DCore::QNode *node);

[[nodiscard]] VITRINE_API Qt3DCore::QNode *topOf(Qt3DCore::QNode *node);

/// Gives a node that no other node owns this parent. Qt3D loads only what is in its tree.
VITRINE_API void adoptStray(Qt3DCore::QNode *node, Qt3DCore::QNode *parent);

/// The entity's first component of that type. Both may be null.
template <typename Component>
[[nodiscard]] Component *componentOf(const Qt3DCore::QEntity *entity) {
    return entity ? entity->componentsOfType<Component>().value(0) : nullptr;
}

/// Whether the entity and all above it are enabled.
[[nodiscard]] VITRINE_API bool isEnabledInTree(const Qt3DCore::QEntity *entity);

/// As it is now; QTransform::worldMatrix() is a frame old. The identity for null.
[[nodiscard]] VITRINE_API glm::dmat4 worldMatrixOf(const Qt3DCore::QEntity *entity);

/// Of the entity's own mesh, in its own space. Empty if that is not known.
[[nodiscard]] VITRINE_API Bounds meshBoundsOf(const Qt3DCore::QEntity *entity);

/// What Qt3D sees through an entity with a lens. Empty for any other.
[[nodiscard]] VITRINE_API std::optional<Viewpoint> viewpointOf(const Qt3DCore::QEntity *camera);

} // namespace Vitrine
