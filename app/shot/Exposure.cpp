#include "Exposure.h"

namespace Vitrine::App {

Look glanceLook(Look look) {
    look.background = Qt::transparent;
    look.samples = 1;
    look.showEnvironment = look.edges = look.normalLines = false;
    look.bloom = look.focusDistance = look.ambientOcclusion = 0;
    look.effects.clear();
    return look;
}

QSize glanceSize(const QSize &picture) {
    constexpr int side = 256;
    return picture.scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
}

double measureExposure(Look look, const std::function<QImage(const Look &)> &draw) {
    constexpr double wantedLight = 0.25;
    constexpr int mostTries = 12;
    look = glanceLook(look);
    look.toneMapping = Look::None;
    look.groundShadow = false;
    for (int i = 0; i < mostTries; ++i) {
        const QImage picture = draw(look);
        double light = 0;
        double cover = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const QRgb pixel = picture.pixel(x, y);
                light += std::pow(std::max({qRed(pixel), qGreen(pixel), qBlue(pixel)}) / 255.0, look.gamma);
                cover += qAlpha(pixel) / 255.0;
            }
        }
        // A picture that is burnt out or black does not say by how much.
        const double mean = cover > 0 ? light / cover : wantedLight;
        const double change = mean > 0.8 ? -4 : std::min(std::log2(wantedLight / mean), 4.0);
        look.exposure = std::clamp(look.exposure + change, -30.0, 30.0);
        if (std::abs(change) < 0.1)
            break;
    }
    return look.exposure;
}

} // namespace Vitrine::App
