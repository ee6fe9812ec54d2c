#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Texture.h>

#include <stop_token>

namespace Vitrine {

/// An image with a longer side than this is scaled down, with a warning.
inline constexpr int maxImageSide = 16384;
/// So is one with more pixels than this.
inline constexpr qint64 maxImagePixels = qint64(8192) * 8192;

/// Fills `image.pixels` from `image.encoded`: RGBA32FPx4 for an `.hdr` or an `.exr`, else RGBA8888, or RGBX8888 if it
/// has no alpha. The format is told from the content; colour profiles, gamma and orientation tags are ignored.
/// An image that cannot be decoded is left null, with a warning; one that was stopped, with none. Safe on any thread.
[[nodiscard]] VITRINE_API Diagnostics decodeImage(Image &image, const std::stop_token &stop = {});

} // namespace Vitrine
