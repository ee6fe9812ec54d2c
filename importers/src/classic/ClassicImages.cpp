#include "ClassicImages.h"

#include <glm/gtc/type_precision.hpp>

#include <algorithm>
#include <span>

namespace Vitrine {
namespace {

using Pixel = glm::u8vec4;

std::span<const Pixel> pixelsOf(const QImage &image) {
    return {reinterpret_cast<const Pixel *>(image.constBits()), size_t(image.sizeInBytes()) / sizeof(Pixel)};
}

QImage resized(const QImage &image, QSize size) {
    if (!image.isNull()) {
        return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_RGBA8888);
    }
    QImage white(size, QImage::Format_RGBA8888);
    white.fill(Qt::white);
    return white;
}

template <typename Combine>
QImage combinePixels(const QImage &first, const QImage &second, QImage::Format format, Combine combine) {
    const auto area = [](const QImage &image) { return qint64(image.width()) * image.height(); };
    const QSize size = (area(first) >= area(second) ? first : second).size();
    const QImage a = resized(first, size);
    const QImage b = resized(second, size);
    QImage result(size, format);
    if (result.isNull() || a.isNull() || b.isNull())
        throw std::bad_alloc();
    std::ranges::transform(pixelsOf(a), pixelsOf(b), reinterpret_cast<Pixel *>(result.bits()), combine);
    return result;
}

} // namespace

Coverage coverageOf(const QImage &image) {
    if (image.format() != QImage::Format_RGBA8888)
        return Coverage::Full;
    constexpr int margin = 16;
    size_t clear = 0;
    size_t solid = 0;
    for (const Pixel &pixel : pixelsOf(image)) {
        clear += pixel.a < margin;
        solid += pixel.a > 255 - margin;
    }
    const size_t all = pixelsOf(image).size();
    if (clear == all || solid == all)
        return Coverage::Full;
    // Smooth edges make some pixels of any cut-out partly clear.
    return clear > 0 && 4 * (all - clear - solid) < solid ? Coverage::CutOut : Coverage::Graded;
}

bool looksLikeNormalMap(const QImage &image) {
    if (image.depth() != 32)
        return false;
    glm::dvec3 sum(0);
    for (const Pixel &pixel : pixelsOf(image))
        sum += glm::dvec3(pixel);
    const glm::dvec3 mean = sum / (255.0 * double(pixelsOf(image).size()));
    return mean.b > 0.7 && mean.b > mean.r + 0.15 && mean.b > mean.g + 0.15;
}

QImage withOpacity(const QImage &colors, const QImage &opacity) {
    const bool byAlpha = coverageOf(opacity) != Coverage::Full;
    return combinePixels(colors, opacity, QImage::Format_RGBA8888, [&](const Pixel &color, const Pixel &cover) {
        return Pixel(color.r, color.g, color.b, byAlpha ? cover.a : qGray(cover.r, cover.g, cover.b));
    });
}

QImage packRoughnessAndMetalness(const QImage &roughness, const QImage &metalness) {
    return combinePixels(roughness, metalness, QImage::Format_RGBX8888,
                         [](const Pixel &rough, const Pixel &metal) { return Pixel(255, rough.g, metal.b, 255); });
}

} // namespace Vitrine
