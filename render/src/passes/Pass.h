#pragma once

#include "PassLayout.h"

#include <QFlags>

#include <vector>

namespace Vitrine {

class PassBuilder;

/// The pictures that passes hand each other. Each is made only if a pass writes it.
enum class Picture {
    Scene = 1,        ///< Multisampled linear light and depth: `sceneColor` and `sceneDepth`.
    DisplayLayer = 2, ///< What display materials wrote, over the scene's depth: `displayColor`.
    FrontLayer = 4,   ///< The same for those in front of transparent linear ones: `frontColor`.
    BehindGlass = 8,  ///< A blurred pyramid of the scene: `sceneBehindGlass`.
    Output = 16,      ///< The view's finished picture.
    Reflection = 32,  ///< The scene in a mirror, as a blurred pyramid: `kuesa_reflectionPlaneMap`.
    Effects = 64,     ///< The effects' own pictures.
};
Q_DECLARE_FLAGS(Pictures, Picture)
Q_DECLARE_OPERATORS_FOR_FLAGS(Pictures)

/// One step towards a view's picture.
struct Pass {
    Pictures reads; ///< Its shaders get these as uniforms.
    Pictures writes;
    /// Null is always. A pass is also left out if no later one reads what it writes.
    bool (*isNeeded)(const PassLayout &layout);
    void (*build)(PassBuilder &builder);
};

extern const Pass reflectionPass;
extern const Pass clearPass;
extern const Pass depthFillPass;
extern const Pass opaquePass;
extern const Pass backdropPass;
extern const Pass backgroundPass;
extern const Pass groundPass;
extern const Pass displayPass;
extern const Pass coveragePass;
extern const Pass behindGlassPass;
extern const Pass glassPass;
extern const Pass transparentPass;
extern const Pass particlePass;
extern const Pass overlayPass;
extern const Pass resolvePass;
extern const Pass effectsPass;
extern const Pass debugOverlayPass;

/// The passes that a layout needs, in the order in which they draw.
[[nodiscard]] std::vector<const Pass *> passesFor(const PassLayout &layout);

} // namespace Vitrine
