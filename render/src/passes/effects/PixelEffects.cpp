#include "Effect.h"

#include <Qt3DRender/QPaintedTextureImage>

// The effects that have no pictures of their own.
namespace Vitrine {

const Effect thresholdEffect{
    "threshold.glsl",
    [](EffectParts parts, const EffectStep::Shape &) -> EffectUpdate {
        return [=](const EffectStep &step) { parts.set("threshold", step.number("threshold", -1, 6e4)); };
    },
};

const Effect maskEffect{
    "mask.glsl",
    [](EffectParts parts, const EffectStep::Shape &) -> EffectUpdate {
        return [=](const EffectStep &step) {
            auto *mask = step.values["mask"].value<EffectParts::Texture *>();
            parts.set("mask", mask);
            // Qt3D turns the images that it loads upside down, and not those that are painted.
            parts.set("maskHasTopRowFirst",
                      qobject_cast<Qt3DRender::QPaintedTextureImage *>(mask->textureImages().value(0)) != nullptr);
        };
    },
};

/// Its values have become the look's.
const Effect toneEffect{
    "tone.glsl",
    [](EffectParts, const EffectStep::Shape &) -> EffectUpdate { return [](const EffectStep &) {}; },
};

} // namespace Vitrine
