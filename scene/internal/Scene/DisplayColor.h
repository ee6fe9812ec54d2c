#pragma once

#include <QColor>

#include <glm/glm.hpp>

namespace Vitrine {

/// The gamma that pictures are shown with, so that an unlit colour comes out as it was given.
inline constexpr float displayColorGamma = 2.2F;

[[nodiscard]] inline glm::vec4 toLinear(const QColor &color) {
    const glm::vec3 shown(color.redF(), color.greenF(), color.blueF());
    return {glm::pow(glm::max(shown, 0.0F), glm::vec3(displayColorGamma)), color.alphaF()};
}

[[nodiscard]] inline QColor toDisplayColor(const glm::vec4 &linear) {
    const glm::vec4 light = glm::clamp(linear, 0.0F, 1.0F);
    const glm::vec3 shown = glm::pow(glm::vec3(light), glm::vec3(1 / displayColorGamma));
    return QColor::fromRgbF(shown.r, shown.g, shown.b, light.a);
}

} // namespace Vitrine
