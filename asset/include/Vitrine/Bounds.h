#pragma once

#include <Vitrine/Api.h>

#include <glm/glm.hpp>

#include <limits>

namespace Vitrine {

/// A box along the axes. It starts empty.
struct VITRINE_API Bounds {
    glm::dvec3 min{std::numeric_limits<double>::infinity()};
    glm::dvec3 max{-std::numeric_limits<double>::infinity()};

    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] glm::dvec3 center() const { return empty() ? glm::dvec3(0) : (min + max) / 2.0; }
    /// Half the diagonal.
    [[nodiscard]] double radius() const { return empty() ? 0 : glm::distance(min, max) / 2; }
    /// `index` is 0 to 7.
    [[nodiscard]] glm::dvec3 corner(int index) const;
    /// The box around this box after `matrix`.
    [[nodiscard]] Bounds transformed(const glm::dmat4 &matrix) const;

    /// A point that is not finite is ignored.
    void add(const glm::dvec3 &point);
    void add(const Bounds &other);
};

} // namespace Vitrine
