#pragma once

#include <Vitrine/Geometry.h>

namespace Vitrine {

/// The vertices of its triangles as a list, also for a strip or a fan.
[[nodiscard]] VITRINE_API std::vector<uint32_t> cornersOf(const Geometry &geometry);

/// Sets the geometry's indices, and drops the vertices that they do not use. With `weld`, vertices become one where
/// they are equal in every attribute and morph target. Each view must have its bytes to itself, with any
/// padding zero.
VITRINE_API void setCompactIndices(Geometry &geometry, std::vector<uint32_t> indices, bool weld);

} // namespace Vitrine
