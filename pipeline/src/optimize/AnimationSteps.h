#pragma once

#include "Judge.h"

namespace Vitrine::Pipeline {

struct AnimationRecipe {
    double tolerance = 0; ///< In pixels. 0 changes no value.
    bool thins = false;   ///< Keys go that their neighbours give within the tolerance.
    bool snaps = false;   ///< Translations and morph weights are put on a grid.
};

/// Every channel stays, with its first and last time. One that never changes keeps only those keys.
[[nodiscard]] std::vector<Animation> reducedAnimations(const Asset &asset, const PixelSizes &pixelSizes,
                                                       const AnimationRecipe &recipe);

} // namespace Vitrine::Pipeline
