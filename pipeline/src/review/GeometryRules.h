#pragma once

#include <Vitrine/Asset.h>

namespace Vitrine::Pipeline {

struct GeometryFault {
    QString text;                      ///< It follows the geometry's name, and is empty if nothing is wrong.
    std::vector<uint32_t> triangles{}; ///< As in Finding.
};

[[nodiscard]] GeometryFault missingUvs(const Geometry &geometry, const Asset &asset);
[[nodiscard]] GeometryFault zeroNormals(const Geometry &geometry, const Asset &asset);
[[nodiscard]] GeometryFault nonUnitNormals(const Geometry &geometry, const Asset &asset);
[[nodiscard]] GeometryFault invertedNormals(const Geometry &geometry, const Asset &asset);
[[nodiscard]] GeometryFault wrongWeightSums(const Geometry &geometry, const Asset &asset);
[[nodiscard]] GeometryFault degenerateTriangles(const Geometry &geometry, const Asset &asset);
[[nodiscard]] GeometryFault duplicateTriangles(const Geometry &geometry, const Asset &asset);

} // namespace Vitrine::Pipeline
