#pragma once

#include <Vitrine/Api.h>

#include <glm/glm.hpp>

#include <span>
#include <vector>

namespace Vitrine {

/// Sets `triangles` to indices of `corners`, for two triangles fewer than there are corners, wound as they are.
/// The polygon may be concave, and may have holes that a pair of edges joins to its outline.
/// Returns false if it is too intricate for a time that grows with its size; part of it is then filled as a fan.
VITRINE_API bool triangulate(std::span<const glm::dvec3> corners, std::vector<uint32_t> &triangles);

inline constexpr auto intricatePolygon = "a polygon is too intricate to be filled exactly; export it as triangles";

} // namespace Vitrine
