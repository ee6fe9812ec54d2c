#include "Scenery.h"

#include <cmath>

namespace Vitrine {
namespace {

/// A sky over a plain.
struct Sky {
    glm::vec3 zenith;
    glm::vec3 horizon;
    glm::vec3 ground;
    glm::vec3 toSun;
    glm::vec3 sun{0};  ///< The radiance of its disc, which is drawn wide so that it covers many pixels.
    glm::vec3 glow{0}; ///< Of the air round it.

    [[nodiscard]] glm::vec3 operator()(const glm::vec3 &direction) const {
        constexpr float sunRadius = 0.035F;
        const float offSun = glm::distance(direction, toSun);
        const float haze = std::exp(-4.5F * std::abs(direction.y));
        const glm::vec3 air =
            glm::mix(zenith, horizon, haze) + glow * (std::exp(-9 * offSun) + 0.6F * haze * std::exp(-1.6F * offSun));
        const glm::vec3 plain = glm::mix(ground, air, 0.55F * std::pow(haze, 5.0F));
        return glm::mix(plain, air, glm::smoothstep(-0.012F, 0.006F, direction.y)) +
               sun * (1 - glm::smoothstep(0.7F * sunRadius, 1.3F * sunRadius, offSun));
    }
};

} // namespace

Panorama paintDaylight(int height) {
    return painted(height, Sky{.zenith = {0.16, 0.3, 0.66},
                               .horizon = {0.72, 0.82, 0.95},
                               .ground = {0.24, 0.22, 0.18},
                               .toSun = directionAt(-25, 44),
                               .sun = {680, 610, 500},
                               .glow = {0.7, 0.62, 0.48}});
}

Panorama paintOvercast(int height) {
    return painted(height, Sky{.zenith = {1.1, 1.13, 1.18},
                               .horizon = {0.55, 0.58, 0.62},
                               .ground = {0.2, 0.2, 0.19},
                               .toSun = directionAt(-25, 55),
                               .glow = {2.5, 2.4, 2.2}});
}

Panorama paintSunset(int height) {
    return painted(height, Sky{.zenith = {0.17, 0.23, 0.46},
                               .horizon = {0.72, 0.46, 0.38},
                               .ground = {0.11, 0.085, 0.08},
                               .toSun = directionAt(-40, 16),
                               .sun = {760, 400, 150},
                               .glow = {2.4, 1.05, 0.28}});
}

} // namespace Vitrine
