#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Geometry.h>

#include <span>

namespace Vitrine {

/// The geometry with these of its vertices, in this order, and with no indices.
[[nodiscard]] VITRINE_API Geometry withVertices(Geometry geometry, std::span<const uint32_t> vertices);
/// The triangles as a list, in which each corner has a vertex of its own.
[[nodiscard]] VITRINE_API Geometry unwelded(const Geometry &geometry);
/// The same with the normal of its face at each corner, also in the morph targets.
[[nodiscard]] VITRINE_API Geometry withFlatNormals(const Geometry &geometry);

/// Geometries can be merged if this is equal for them. It is empty for one that cannot be merged with any.
[[nodiscard]] VITRINE_API QByteArray mergeKey(const Geometry &geometry);

struct MergedGeometry {
    static constexpr size_t maxVertices = 65535;

    Geometry geometry;
    DataView parts; ///< For each vertex, the index of the geometry that it came from, as a float.
};

/// Joins geometries of one mergeKey(), of at most maxVertices in all. Vertices stay in their own spaces.
/// Only the `wanted` pairs of semantic and set are kept.
[[nodiscard]] VITRINE_API MergedGeometry mergeGeometries(std::span<const Geometry *const> parts,
                                                         std::span<const std::pair<Semantic, int>> wanted);

} // namespace Vitrine
