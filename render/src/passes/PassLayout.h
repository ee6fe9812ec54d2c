#pragma once

#include <Render/EffectStep.h>
#include <Vitrine/Asset.h>

namespace Vitrine {

/// All that decides which passes a view has. A PassGraph is built for each layout that is used.
struct PassLayout {
    int samples = 1;
    bool supersampled = false; ///< The four samples are the texels of a picture of twice the size.
    ToneMapping toneMapping = ToneMapping::Neutral;
    bool seeThrough = false;   ///< The background is not opaque.
    bool overOthers = false;   ///< The picture is blended over that of another view.
    bool displayLayer = false; ///< Display materials are drawn among linear ones.
    bool frustumCulling = false;
    bool zFilling = false;
    bool backToFront = true;
    int frontRuns = 0;   ///< How often transparent display materials come in front of linear ones.
    int glassLevels = 0; ///< Of the picture that glass refracts; 0 without glass.
    bool backdrop = false;
    bool ground = false;
    bool shadows = false; ///< On the ground.
    bool section = false;
    bool reflection = false;
    bool particles = false;
    bool stencil = false;
    bool debugOverlay = false;
    std::vector<EffectStep::Shape> effects;
    bool tiled = false; ///< There are effects, and the picture is larger than the target.

    [[nodiscard]] bool has(EffectStep::Kind kind) const {
        return std::ranges::count(effects, kind, &EffectStep::Shape::kind) > 0;
    }

    bool operator==(const PassLayout &) const = default;
};

} // namespace Vitrine
