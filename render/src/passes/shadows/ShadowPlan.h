#pragma once

#include "Lamps.h"

namespace Vitrine {

/// The length of `shadowMatrices` in pbr/shadows.glsl.
inline constexpr size_t maxShadowMaps = 16;

struct ShadowPlan {
    std::vector<glm::dmat4> views;  ///< A view and projection for each map.
    std::vector<glm::vec2> filters; ///< For each map, the radius of its blur in texels, and its bias.
    int mapSide = 0;                ///< 0 if no lamp asks for a size.
    int lampsLeftOut = 0;
};

/// The maps of the lamps that cast, fitted to the things that do. The lamps are told which maps are theirs. When the
/// maps run out, the lamps that light the scene least go without. `byDefault` is for those with no say of their own.
[[nodiscard]] ShadowPlan planShadows(std::vector<Lamp> &lamps, const Bounds &casters, bool byDefault);
/// The view and projection of one distant light that shines along `axis`.
[[nodiscard]] glm::dmat4 distantShadow(const glm::dvec3 &axis, const Bounds &casters);

/// The invisible floor under a scene.
struct Ground {
    glm::dvec3 center{0};
    double halfSide = 1; ///< Of the square that its soft shadow covers.
    double height = 1;   ///< Of the scene above it.

    Ground() = default;
    explicit Ground(const Bounds &scene);

    /// Looks up through the square, with X to the right and Z upwards; or sees the same with depth reversed.
    [[nodiscard]] glm::dmat4 view(bool fromAbove) const;
};

} // namespace Vitrine
