#include "Effect.h"

#include <QVector2D>

namespace Vitrine {

/// Its value is `blurPassCount`. Blurs add up as the squares of their widths do.
const Effect blurEffect{
    "blur.glsl",
    [](EffectParts parts, const EffectStep::Shape &) -> EffectUpdate {
        EffectParts::Texture *reduced = parts.addPicture();
        EffectParts::Texture *across = parts.addPicture();
        EffectParts::Texture *blurred = parts.addPicture();
        parts.reduce(reduced);
        parts.draw("gaussian.frag", {{"source", reduced}}, across, nullptr, {"AXIS vec2(1.0, 0.0)"});
        parts.draw("gaussian.frag", {{"source", across}}, blurred, nullptr, {"AXIS vec2(0.0, 1.0)"});
        parts.set("blurred", blurred);

        return [=](const EffectStep &step) {
            constexpr float sigmaOfOnePass = 0.003F; // In parts of the picture's height.
            constexpr double texelsInSigma = 2.5;
            const float sigma = sigmaOfOnePass * std::sqrt(step.number("blurPassCount", 1, 1000));
            const QSizeF picture = parts.pictureSize();
            for (EffectParts::Texture *texture : {reduced, across, blurred})
                parts.resize(texture, std::min<double>(texelsInSigma / sigma, parts.targetSize().height()));
            parts.set("sigma", QVector2D(float(picture.height() / picture.width()), 1) * sigma);
        };
    },
};

} // namespace Vitrine
