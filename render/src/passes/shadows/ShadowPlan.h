#pragma once

#include "Lamps.h"

namespace Vitrine {

/// The length of `shadowMatrices` in pbr/shadows.glsl.
inline constexpr size_t maxShadowMaps = 16;

/// A view and projection for each shadow map of the lamps, fitted to the things that cast. The lamps are told which
/// maps are theirs. When the maps run out, the lamps that light the scene least go without.
[[nodiscard]] std::vector<glm::dmat4> planShadows(std::vector<Lamp> &lamps, const Bounds &casters);

/// The same for one distant light that shines along `axis`.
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
