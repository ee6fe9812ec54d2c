#include "Effect.h"

namespace Vitrine {

/// Its values are `focusDistance`, and either `aperture`, or `focusRange` with a `radius` in pixels of 1080 rows.
const Effect focusEffect{
    "focus.glsl",
    [](EffectParts parts, const EffectStep::Shape &) -> EffectUpdate {
        using Texture = EffectParts::Texture;
        const std::array pictures{parts.addPicture(), parts.addPicture(Texture::D24), parts.addPicture(),
                                  parts.addPicture(Texture::RGBA8_UNorm), parts.addPicture()};
        const auto &[color, depth, gathered, cover, smooth] = pictures;
        parts.reduce(color, depth);
        parts.draw("focus-gather.frag", {{"source", color}, {"sourceDepth", depth}}, gathered, cover);
        parts.draw("smooth.frag", {{"source", gathered}}, smooth);
        parts.set("defocused", smooth);
        parts.set("defocusCover", cover);

        return [=](const EffectStep &step) {
            constexpr float widestOfLens = 0.02F; // In parts of the picture's height.
            constexpr int mostRows = 400;
            const float aperture = step.number("aperture", 0, 1e20F);
            for (Texture *picture : pictures)
                parts.resize(picture, std::min(parts.targetSize().height(), mostRows));
            parts.set("focusDistance", step.number("focusDistance", 1e-10F, 1e20F));
            parts.set("focusRange", step.number("focusRange", 1e-10F, 1e20F));
            parts.set("aperture", aperture);
            parts.set("widestRadius", aperture > 0 ? widestOfLens : step.number("radius", 0, 100) / 1080);
        };
    },
};

} // namespace Vitrine
