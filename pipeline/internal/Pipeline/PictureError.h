#pragma once

#include <Vitrine/Api.h>

#include <QImage>

namespace Vitrine::Pipeline {

/// A picture's RGB after a 3×3 mean, which hides what only moves an edge inside its pixel.
struct VITRINE_API BlurredPicture {
    std::vector<std::array<uint8_t, 3>> pixels;

    BlurredPicture() = default;
    explicit BlurredPicture(const QImage &picture);

    /// The mean of the channels' differences at one pixel, of 255.
    [[nodiscard]] double distance(const BlurredPicture &other, size_t pixel) const {
        const auto &a = pixels[pixel];
        const auto &b = other.pixels[pixel];
        return (std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) + std::abs(a[2] - b[2])) / 3.0;
    }
    /// The mean distance over the pixels that are not background in both, as if there were at least `leastShare` of
    /// all. The pictures have one size.
    [[nodiscard]] double error(const BlurredPicture &other, QRgb background, double leastShare = 0) const;
};

} // namespace Vitrine::Pipeline
