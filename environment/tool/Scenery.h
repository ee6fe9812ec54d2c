#pragma once

#include "Panorama.h"

#include <cmath>

namespace Vitrine {

// The built-in environments. In each, a white matte surface is near 1 on its lit side.

/// The default: a colourless photo studio with soft boxes.
[[nodiscard]] Panorama paintStudio(int height);
/// The same with a white floor, as for a picture on a white page.
[[nodiscard]] Panorama paintProductStudio(int height);
/// Black, with strips of light that draw a shape's outline.
[[nodiscard]] Panorama paintDarkStudio(int height);
[[nodiscard]] Panorama paintDaylight(int height);
[[nodiscard]] Panorama paintOvercast(int height);
[[nodiscard]] Panorama paintSunset(int height);

/// In degrees. The azimuth runs from +Z, where a model faces, towards +X.
[[nodiscard]] inline glm::vec3 directionAt(float azimuth, float elevation) {
    const float turn = glm::radians(azimuth);
    const float tilt = glm::radians(elevation);
    return {std::sin(turn) * std::cos(tilt), std::sin(tilt), std::cos(turn) * std::cos(tilt)};
}

/// `radiance` gets each pixel's direction.
template <typename Radiance>
[[nodiscard]] Panorama painted(int height, const Radiance &radiance) {
    Panorama panorama(height);
    for (int y = 0; y < panorama.height(); ++y) {
        for (int x = 0; x < panorama.width(); ++x)
            panorama.at(x, y) = radiance(panorama.direction(x, y));
    }
    return panorama;
}

} // namespace Vitrine
