#pragma once

#include "Scenery.h"

#include <cmath>

namespace Vitrine {

/// A rectangular lamp. Angles are as for directionAt().
class SoftBox {
public:
    SoftBox(float azimuth, float elevation, glm::vec2 angularSize, float radiance)
        : m_halfSize(glm::tan(glm::radians(angularSize / 2.0F))), m_radiance(radiance) {
        const float turn = glm::radians(azimuth);
        m_axis = directionAt(azimuth, elevation);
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

} // namespace Vitrine
