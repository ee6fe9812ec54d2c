#pragma once

#include <Vitrine/Geometry.h>

namespace Vitrine::Test {

[[nodiscard]] inline glm::dvec3 areaVectorOf(const Geometry &geometry, size_t triangle) {
    const glm::uvec3 corners = geometry.triangle(triangle);
    const auto at = [&](int corner) { return glm::dvec3(geometry.attribute(Semantic::Position)->at(corners[corner])); };
    return glm::cross(at(1) - at(0), at(2) - at(0)) / 2.0;
}

/// Triangles that overlap, or that face the other way, add to it.
[[nodiscard]] inline double areaOf(const Geometry &geometry) {
    double area = 0;
    for (size_t triangle = 0; triangle < geometry.triangleCount(); ++triangle)
        area += glm::length(areaVectorOf(geometry, triangle));
    return area;
}

/// An attribute at one corner of a triangle.
[[nodiscard]] inline glm::vec4 cornerValue(const Geometry &geometry, Semantic semantic, size_t triangle,
                                           int corner = 0) {
    const DataView *data = geometry.attribute(semantic);
    return data ? data->at(geometry.triangle(triangle)[corner]) : glm::vec4(-1);
}

} // namespace Vitrine::Test
