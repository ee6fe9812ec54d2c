#pragma once

#include "Bvh.h"

namespace Vitrine::RayTrace {

/// About the most loop iterations that one ray needs in a tree, found by trying rays through pairs of its leaves:
/// those run along the rows that shapes stand in. `leafCosts` are the iterations that trying each leaf takes.
[[nodiscard]] int longestWalk(std::span<const Bvh::Step> steps, std::span<const int> leafCosts);

/// How raytrace/view.frag shares out a scene's rays. llvmpipe ends a shader's loops without a word after 65,535
/// iterations in all, so one run must stay below that.
struct PassPlan {
    int passes = 1;
    int batches = 1; ///< Of lights, for each bounce.
    int lightsInBatch = 0;
    bool suffices = true; ///< False if even one light to a pass may be too much.

    [[nodiscard]] static PassPlan forSoftware(int walk, int lights, int bounces);
};

} // namespace Vitrine::RayTrace
