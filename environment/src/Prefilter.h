#pragma once

#include "Environment.h"
#include "Panorama.h"

namespace Vitrine {

/// The height of panorama whose pixels are as large as the texels of the sharpest cube.
inline constexpr int prefilterHeight = 2 * specularLayout.size;

/// Runs on all cores, and gives the same result however many there are.
[[nodiscard]] Environment prefilter(const Panorama &panorama);

} // namespace Vitrine
