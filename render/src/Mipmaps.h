#pragma once

#include "Textures.h"

namespace Vitrine {

/// The next mip level of 8-bit RGBA pixels. Texels in sRGB are averaged as light.
[[nodiscard]] Pixels halved(const Pixels &pixels);

} // namespace Vitrine
