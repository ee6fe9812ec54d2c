#include "Studio.h"

#include <array>
#include <cmath>

namespace Vitrine {
namespace {

/// A rectangular lamp. Angles are in degrees, and the azimuth runs from +Z, where a model faces, towards +X.
class SoftBox {
public:
    SoftBox(float azimuth, float elevation, glm::vec2 angularSize, float radiance)
        : m_halfSize(glm::tan(glm::radians(angularSize / 2.0F))), m_radiance(radiance) {
        const float turn = glm::radians(azimuth);
        const float tilt = glm::radians(elevation);
        m_axis = {std::sin(turn) * std::cos(tilt), std::sin(tilt), std::cos(turn) * std::cos(tilt)};
        m_right = {std::cos(turn), 0, -std::sin(turn)};
    }

    [[nodiscard]] float radiance(const glm::vec3 &direction) const {
        constexpr float cornerRadius = 0.04F;
        constexpr float edgeWidth = 0.012F;
        constexpr float dimmingAtEdge = 0.25F;

        const float depth = glm::dot(direction, m_axis);
        if (depth <= 0)
            return 0;
        const glm::vec2 place =
            glm::vec2(glm::dot(direction, m_right), glm::dot(direction, glm::cross(m_axis, m_right))) / depth;
        const float outside = glm::length(glm::max(glm::abs(place) - m_halfSize + cornerRadius, 0.0F)) - cornerRadius;
        const float cover = 1 - glm::smoothstep(-edgeWidth, edgeWidth, outside);
        if (cover == 0)
            return 0;
        const glm::vec2 relative = place / m_halfSize;
        return m_radiance * cover * (1 - dimmingAtEdge * glm::dot(relative, relative));
    }

private:
    glm::vec3 m_axis;
    glm::vec3 m_right;
    glm::vec2 m_halfSize;
    float m_radiance;
};

/// A floor that is brightest under the model, a dark horizon to give metal its contrast, and a pale ceiling.
float room(const glm::vec3 &direction) {
    const float floor = glm::mix(0.22F, 0.42F, glm::smoothstep(0.0F, 0.8F, -direction.y));
    const float wall = glm::mix(0.13F, 0.5F, glm::smoothstep(0.0F, 0.75F, direction.y));
    const float towardsFront = 1 + 0.2F * direction.z;
    return glm::mix(floor, wall, glm::smoothstep(-0.06F, 0.03F, direction.y)) * towardsFront;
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
    Panorama panorama(height);
    for (int y = 0; y < panorama.height(); ++y) {
        for (int x = 0; x < panorama.width(); ++x) {
            const glm::vec3 direction = panorama.direction(x, y);
            float radiance = room(direction);
            for (const SoftBox &lamp : lamps)
                radiance += lamp.radiance(direction);
            panorama.at(x, y) = glm::vec3(radiance);
        }
    }
    return panorama;
}

} // namespace Vitrine
