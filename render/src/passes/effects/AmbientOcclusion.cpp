#include "Effect.h"

namespace Vitrine {

/// Its values are `intensity`, and `radius` in scene units.
const Effect occlusionEffect{
    "occlusion.glsl",
    [](EffectParts parts, const EffectStep::Shape &) -> EffectUpdate {
        EffectParts::Texture *occlusion = parts.addPicture(EffectParts::Texture::RGBA8_UNorm);
        EffectParts::Texture *between = parts.addPicture(EffectParts::Texture::RGBA8_UNorm);
        parts.draw("occlusion-find.frag", {}, occlusion);
        parts.draw("occlusion-blur.frag", {{"source", occlusion}}, between, nullptr, {"BEFORE 2"});
        parts.draw("occlusion-blur.frag", {{"source", between}}, occlusion, nullptr, {"BEFORE 1"});
        parts.set("occlusion", occlusion);

        return [=](const EffectStep &step) {
            const double rows = std::min<double>(std::clamp(parts.pictureSize().height() / 3.0, 240.0, 720.0),
                                                 parts.targetSize().height());
            parts.resize(occlusion, rows);
            parts.resize(between, rows);
            parts.set("radius", step.number("radius", 1e-10F, 1e20F));
            parts.set("intensity", step.number("intensity", 0, 100));
        };
    },
};

} // namespace Vitrine
