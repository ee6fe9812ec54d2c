#pragma once

#include <Vitrine/Look.h>

#include <Qt3DCore/QEntity>

#include <glm/glm.hpp>

namespace Vitrine {

/// Makes the vertex shaders of the entity's material write their distance from the uniform `sectionPlaneEquation`.
/// That changes nothing until a stage turns clip plane 0 on, so it is never undone.
void prepareForSection(const Qt3DCore::QEntity &entity);

/// The look's section plane in Qt3D's world, positive on the side that is kept.
[[nodiscard]] glm::vec4 sectionPlaneEquation(const Look &look, const glm::dmat4 &assetToScene);

} // namespace Vitrine
