#pragma once

#include <Vitrine/Geometry.h>

namespace Vitrine {

/// Sets the geometry's indices, and drops the vertices that they do not use. With `weld`, vertices become one where
/// they are equal in every attribute and morph target. All views must be of tightly packed floats.
void setCompactIndices(Geometry &geometry, std::vector<uint32_t> indices, bool weld);

} // namespace Vitrine
