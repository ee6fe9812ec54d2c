#pragma once

#include <Vitrine/Geometry.h>

namespace Vitrine {

/// The geometry as a list of triangles that share no vertices, each with the normal of its face. Morph targets get the
/// offsets that keep the normals right at full weight.
[[nodiscard]] Geometry withFlatNormals(const Geometry &geometry);

} // namespace Vitrine
