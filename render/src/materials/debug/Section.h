#pragma once

#include <Vitrine/Look.h>

#include <Qt3DCore/QEntity>

#include <glm/glm.hpp>

namespace Vitrine {

/// Makes the entity's material leave out what is behind the uniform `sectionPlaneEquation`. A view with no section sets
/// that so that nothing is, so this is never undone.
void prepareForSection(const Qt3DCore::QEntity &entity);

/// The look's section plane in Qt3D's world, positive on the side that is kept.
[[nodiscard]] glm::vec4 sectionPlaneEquation(const Look &look, const glm::dmat4 &assetToScene);

} // namespace Vitrine
