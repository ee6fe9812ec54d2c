#pragma once

#include <Vitrine/Texture.h>

namespace Vitrine {

/// An image with a longer side than this is scaled down, with a warning.
inline constexpr int maxImageSide = 16384;
/// So is one with more pixels than this.
inline constexpr qint64 maxImagePixels = qint64(8192) * 8192;

/// Fills `image.pixels` from `image.encoded`: RGBA32FPx4 for a Radiance `.hdr`, else RGBA8888, or RGBX8888 if it has
/// no alpha. An image that cannot be decoded is left null, with a warning. Safe on any thread.
[[nodiscard]] Diagnostics decodeImage(Image &image);

} // namespace Vitrine
