#include "CubeMap.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

namespace Vitrine {
namespace {

struct FaceAxes {
    glm::vec3 outward;
    glm::vec3 right;
    glm::vec3 down;
};

const std::array<FaceAxes, cubeFaces> faceAxes{{
    {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
    {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
    {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},
    {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
    {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}},
    {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}},
}};

constexpr int mantissaBits = 9;
constexpr int exponentBias = 15;
constexpr uint32_t largestMantissa = (1U << mantissaBits) - 1;
constexpr float brightestTexel = 65408;

} // namespace

CubePoint CubePoint::towards(const glm::vec3 &direction) {
    const glm::vec3 extent = glm::abs(direction);
    const int axis = extent.x >= std::max(extent.y, extent.z) ? 0 : (extent.y >= extent.z ? 1 : 2);
    const int face = 2 * axis + (direction[axis] < 0 ? 1 : 0);
    const glm::vec2 across(glm::dot(direction, faceAxes[face].right), glm::dot(direction, faceAxes[face].down));
    return {face, across * (0.5F / extent[axis]) + 0.5F};
}

CubePoint CubePoint::ofTexel(int face, glm::ivec2 texel, int size) {
    return {face, (glm::vec2(texel) + 0.5F) / float(size)};
}

glm::vec3 CubePoint::direction() const {
    const FaceAxes &axes = faceAxes[face];
    return glm::normalize(axes.outward + axes.right * (2 * position.x - 1) + axes.down * (2 * position.y - 1));
}

glm::ivec2 CubePoint::texel(int size) const {
    return glm::clamp(glm::ivec2(position * float(size)), 0, size - 1);
}

uint32_t packRadiance(const glm::vec3 &radiance) {
    const float largest = std::max({radiance.r, radiance.g, radiance.b});
    const float dimming = largest > brightestTexel ? brightestTexel / largest : 1;
    int exponent = 0;
    std::frexp(largest * dimming, &exponent);
    exponent = std::max(exponent, -exponentBias);
    const glm::vec3 scaled = radiance * std::ldexp(dimming, mantissaBits - exponent);
    const glm::uvec3 mantissa = glm::min(glm::uvec3(scaled + 0.5F), largestMantissa);
    return mantissa.r | mantissa.g << mantissaBits | mantissa.b << 2 * mantissaBits |
           uint32_t(exponent + exponentBias) << 3 * mantissaBits;
}

Bytes CubeMap::face(int level, int face) const {
    return texels.slice(layout.offset(level) + face * layout.faceBytes(level), layout.faceBytes(level));
}

glm::vec3 CubeMap::radiance(const glm::vec3 &direction, int level) const {
    const int size = layout.size >> level;
    const CubePoint point = CubePoint::towards(direction);
    const glm::ivec2 texel = point.texel(size);
    uint32_t packed = 0;
    std::memcpy(&packed, face(level, point.face).data() + sizeof packed * (texel.y * size + texel.x), sizeof packed);
    const glm::uvec3 mantissa =
        glm::uvec3(packed, packed >> mantissaBits, packed >> 2 * mantissaBits) & largestMantissa;
    return glm::vec3(mantissa) * std::ldexp(1.0F, int(packed >> 3 * mantissaBits) - exponentBias - mantissaBits);
}

} // namespace Vitrine
