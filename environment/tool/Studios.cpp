#include "Scenery.h"

#include "SoftBox.h"

#include <array>
#include <span>

namespace Vitrine {
namespace {

/// A floor that is brightest under the model, a dark horizon to give metal its contrast, and a pale ceiling.
float room(const glm::vec3 &direction) {
    const float floor = glm::mix(0.22F, 0.42F, glm::smoothstep(0.0F, 0.8F, -direction.y));
    const float wall = glm::mix(0.13F, 0.5F, glm::smoothstep(0.0F, 0.75F, direction.y));
    const float towardsFront = 1 + 0.2F * direction.z;
    return glm::mix(floor, wall, glm::smoothstep(-0.06F, 0.03F, direction.y)) * towardsFront;
}

float withLamps(float radiance, std::span<const SoftBox> lamps, const glm::vec3 &direction) {
    for (const SoftBox &lamp : lamps)
        radiance += lamp.radiance(direction);
    return radiance;
}

} // namespace

Panorama paintStudio(int height) {
    const std::array lamps{
        SoftBox(-25, 46, {34, 26}, 10),  // Key
        SoftBox(80, 14, {30, 42}, 2.6F), // Fill
        SoftBox(-125, 20, {12, 52}, 6),  // Rim, left
        SoftBox(160, 26, {16, 44}, 5),   // Rim, right
        SoftBox(170, 78, {36, 20}, 2),   // Overhead
        SoftBox(15, 6, {44, 20}, 0.6F),  // Reflector beside the camera
    };
    return painted(height,
                   [&](const glm::vec3 &direction) { return glm::vec3(withLamps(room(direction), lamps, direction)); });
}

Panorama paintProductStudio(int height) {
    const std::array lamps{
        SoftBox(-10, 66, {44, 34}, 6.0F), // Key
        SoftBox(75, 18, {34, 46}, 2.8F),  // Fill
        SoftBox(-115, 22, {14, 56}, 5),   // Rim, left
        SoftBox(165, 30, {18, 46}, 4),    // Rim, right
    };
    return painted(height, [&](const glm::vec3 &direction) {
        const float floor = glm::mix(0.5F, 0.75F, glm::smoothstep(0.0F, 0.6F, -direction.y));
        const float wall = glm::mix(0.22F, 0.46F, glm::smoothstep(0.0F, 0.7F, direction.y));
        return glm::vec3(
            withLamps(glm::mix(floor, wall, glm::smoothstep(-0.15F, 0.08F, direction.y)), lamps, direction));
    });
}

Panorama paintDarkStudio(int height) {
    const std::array cool{SoftBox(-95, 12, {10, 70}, 11), SoftBox(20, 68, {56, 20}, 14)};
    const std::array warm{SoftBox(135, 14, {10, 66}, 11), SoftBox(35, 16, {34, 22}, 2)};
    return painted(height, [&](const glm::vec3 &direction) {
        return 0.012F + withLamps(0, cool, direction) * glm::vec3(0.85F, 0.93F, 1.1F) +
               withLamps(0, warm, direction) * glm::vec3(1.1F, 0.95F, 0.8F);
    });
}

} // namespace Vitrine
