#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Geometry.h>

namespace Vitrine {

/// Sets the geometry's tangents to those of MikkTSpace, the space that normal maps are baked in, for a set of texture
/// coordinates. As in glTF, cross(normal, tangent) · w points to the top of the image.
///
/// A vertex whose triangles disagree, as along a mirror line, is split. The copies are added after the other vertices,
/// in all attributes and morph targets, and the geometry becomes an indexed list of triangles.
/// Returns false, and changes nothing, if it has no triangles, no normals or no such coordinates.
VITRINE_API bool generateTangents(Geometry &geometry, int texCoordSet = 0);

} // namespace Vitrine
