#include "Effect.h"

namespace Vitrine {

/// Its values are `threshold`, `intensity`, and `blurPassCount`, which sets how far the glow reaches.
const Effect bloomEffect{
    "bloom.glsl",
    [](EffectParts parts, const EffectStep::Shape &) -> EffectUpdate {
        // The levels have the same sizes whatever the picture's, so the glow looks the same.
        constexpr double firstRows = 180;
        constexpr int levels = 5;
        std::array<EffectParts::Texture *, levels> down{parts.addPicture()};
        parts.reduce(down[0], nullptr, "excess$");
        for (int level = 1; level < levels; ++level)
            parts.draw("bloom-level.frag", {{"source", down[level - 1]}}, down[level] = parts.addPicture());
        auto up = down;
        for (int level = levels - 2; level >= 0; --level)
            parts.draw("bloom-level.frag", {{"source", down[level]}, {"smaller", up[level + 1]}},
                       up[level] = parts.addPicture(), nullptr, {level == 0 ? "LARGEST" : "UP"});
        parts.set("glow", up[0]);

        return [=](const EffectStep &step) {
            for (int level = 0; level < levels; ++level) {
                parts.resize(down[level], std::ldexp(firstRows, -level));
                parts.resize(up[level], std::ldexp(firstRows, -level));
            }
            parts.set("threshold", step.number("threshold", 0, 6e4));
            parts.set("share", 1 - std::exp(-0.55F * step.number("intensity", 0, 100)));
            parts.set("scatter", 0.4F + 0.1F * std::log2(step.number("blurPassCount", 0.0625, 32)));
        };
    },
};

} // namespace Vitrine
