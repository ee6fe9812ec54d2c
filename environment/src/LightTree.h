#pragma once

#include "Panorama.h"

namespace Vitrine {

/// A part of the sky, taken as one distant light.
struct SkyPatch {
    glm::vec3 direction{0}; ///< Of its centre of brightness, so a sun stays in its place however large the patch.
    float solidAngle = 0;
    glm::vec3 energy{0}; ///< Radiance times solid angle.
};

/// A panorama as a quadtree of patches on each face of a cube. As in Barnes and Hut's method for gravity, a sum over
/// the sky takes small patches nearby and large ones far away. Every pixel counts exactly once, so there is no noise.
class LightTree {
public:
    explicit LightTree(const Panorama &panorama);

    /// What a set of lobes needs to see. All are angles in radians.
    struct View {
        glm::vec3 axis;     ///< In the middle of the lobes.
        float spread;       ///< From there to the farthest lobe's axis.
        float finestPatch;  ///< The radius of patch that resolves the peak of a lobe.
        float largestPatch; ///< The radius of patch that resolves its tail.
    };

    /// Patches that cover all of the sky above the horizon of any of the lobes.
    [[nodiscard]] std::vector<SkyPatch> patches(const View &view) const;
    /// The smallest patches, which cover the whole sky.
    [[nodiscard]] std::vector<SkyPatch> leaves() const;

private:
    struct Cell {
        SkyPatch patch;
        glm::vec3 center{0};
        float radius = 0; ///< As a chord.
    };

    void collect(const View &view, int depth, int face, glm::ivec2 place, std::vector<SkyPatch> &patches) const;

    std::vector<std::vector<Cell>> m_depths; ///< Depth d has 2^d cells along an edge.
};

} // namespace Vitrine
