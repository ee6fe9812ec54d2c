#pragma once

#include <QColor>

#include <glm/vec3.hpp>

namespace Vitrine {

/// As stored: the toolkit decodes no colours.
[[nodiscard]] inline glm::vec3 rgbOf(const QColor &color) {
    return {color.redF(), color.greenF(), color.blueF()};
}

} // namespace Vitrine
