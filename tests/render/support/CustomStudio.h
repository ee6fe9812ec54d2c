#pragma once

#include "Studio.h"

#include <Vitrine/MaterialRegistry.h>

namespace Vitrine::Test {

/// What linear light looks like with no tone curve.
inline QColor shown(double red, double green, double blue) {
    const auto encode = [](double light) { return float(std::pow(std::clamp(light, 0.0, 1.0), 1 / 2.2)); };
    return QColor::fromRgbF(encode(red), encode(green), encode(blue));
}

/// A studio with a black background and no tone curve.
struct CustomStudio : Studio {
    CustomStudio() {
        look.toneMapping = Look::None;
        look.background = Qt::black;
    }

    [[nodiscard]] GLTF2MaterialProperties *properties(int material = 0) const {
        return qobject_cast<GLTF2MaterialProperties *>(entity().customProperties(material));
    }
};

} // namespace Vitrine::Test
