#pragma once

#include <Pipeline/Optimize.h>

namespace Vitrine::Pipeline {

/// How far geometry may be changed. Distances are in pixels, and 0 changes nothing.
struct MeshRecipe {
    double grid = 0;
    double simplification = 0;
};

/// Makes indexed lists of all triangles, with no vertex that is unused, or with `weld`, there twice.
void tidyMeshes(Asset &asset, bool weld);

/// Simplifies, puts numbers on grids and reorders meshes that are tidy. What the options set by hand wins over the
/// recipe.
[[nodiscard]] std::vector<Mesh> reducedMeshes(const Asset &asset, const std::vector<double> &pixelSizes,
                                              const MeshRecipe &recipe, const OptimizeOptions &options);

/// The largest power of two that is no larger.
[[nodiscard]] inline double gridBelow(double step) {
    return std::exp2(std::floor(std::log2(step)));
}

/// A grid that is 0 or not finite changes nothing.
void snap(std::vector<float> &numbers, double grid);

} // namespace Vitrine::Pipeline
