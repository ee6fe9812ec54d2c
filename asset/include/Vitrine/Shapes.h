#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Asset.h>
#include <Vitrine/InterleavedGeometry.h>

/// Procedural shapes. Each appends indexed triangles to a geometry, and fills whichever of position, normal, tangent,
/// bitangent and the first texture coordinates its semantic has; the rest get their default values.
///
///     InterleavedGeometry tower;
///     addCylinder(tower, {0, 0, 1}, 0.5, 2, 24);
///     addCone(tower, {0, 0, 2}, 0.7, 1, 24, 1);
///     Asset asset = createSimpleAsset(tower, "tower");
///
/// The axis of round shapes is Z. On them u runs round from +X towards +Y, and v from 0 at -Z to 1 at +Z; a flat cap
/// takes the circle inside the image. `drawFrontFace = false` turns normals and winding inward.
/// Radii and heights are taken without their sign. Counts are kept between the least that makes the shape and
/// maxShapeDivisions. A geometry whose topology is not Triangles is refused with std::invalid_argument.
namespace Vitrine {

inline constexpr int maxShapeDivisions = 2048;

/// 24 vertices. Each face has the whole image.
VITRINE_API void addBox(InterleavedGeometry &geometry, float halfX, float halfY, float halfZ,
                        bool drawFrontFace = true);
VITRINE_API void addBox(InterleavedGeometry &geometry, const glm::vec3 &min, const glm::vec3 &max,
                        bool drawFrontFace = true);

/// Rows count from pole to pole.
VITRINE_API void addSphere(InterleavedGeometry &geometry, const glm::vec3 &origin, float radius, int numSegments,
                           int numRows, bool drawFrontFace = true);
/// The lower or upper rows of that sphere, with no cap. Of an odd number of rows, the top has the middle one.
VITRINE_API void addHalfSphere(InterleavedGeometry &geometry, const glm::vec3 &origin, float radius, int numSegments,
                               int numRows, bool top, bool drawFrontFace = true);

/// Centred on `origin`.
VITRINE_API void addCylinder(InterleavedGeometry &geometry, const glm::vec3 &origin, float radius, float height,
                             int numSegments, bool drawFrontFace = true, bool createBottom = true,
                             bool createTop = true);
/// A cylinder with no caps.
VITRINE_API void addCylinderBody(InterleavedGeometry &geometry, const glm::vec3 &origin, float radius, float height,
                                 int numSegments, bool drawFrontFace = true);

/// Its base is at `origin`, and its tip above.
VITRINE_API void addCone(InterleavedGeometry &geometry, const glm::vec3 &origin, float radius, float height,
                         int numSegments, int numRows, bool createBottom = true);

/// A cylinder body between two half spheres, centred on `origin`. Rows are rounded down to an even number.
VITRINE_API void addCapsule(InterleavedGeometry &geometry, const glm::vec3 &origin, float radius, float cylinderHeight,
                            int numSegments, int numRows, bool drawFrontFace = true, bool createBottom = true,
                            bool createTop = true);

/// `radius` reaches the middle of the tube. Rows and v go round the tube, from its inner side, downward first.
VITRINE_API void addTorus(InterleavedGeometry &geometry, const glm::vec3 &origin, float radius, float tubeRadius,
                          int numSegments, int numRows, bool drawFrontFace = true);

/// Faces widthVec × heightVec. The texture coordinates are (l, b, z) at `corner`, and (r, t, z) opposite.
VITRINE_API void addQuad(InterleavedGeometry &geometry, const glm::vec3 &corner, const glm::vec3 &widthVec,
                         const glm::vec3 &heightVec, float l = 0, float b = 1, float r = 1, float t = 0, float z = 0);

/// One node of that name, with no transform, that shows the geometry. There is no material: to give it one, add it
/// to Asset::materials and set Geometry::material.
[[nodiscard]] VITRINE_API Asset createSimpleAsset(InterleavedGeometry geometry, const QString &rootName);

/// One triangle that covers clip space at z = 0, with texture coordinates of 0 to 1 from the lower left of it.
[[nodiscard]] VITRINE_API Asset createFullScreenTriangle();

} // namespace Vitrine
