#pragma once

#include <Vitrine/Geometry.h>

namespace Vitrine {

/// The few vertices of a skinned geometry that can be its outermost in any pose: for each joint, those that reach
/// farthest in some direction among the vertices that it moves most. They keep their joints and morph targets.
[[nodiscard]] Geometry skinOutline(const Geometry &geometry);

} // namespace Vitrine
