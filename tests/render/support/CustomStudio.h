#pragma once

#include "Studio.h"

#include <Vitrine/MaterialRegistry.h>

namespace Vitrine::Test {

/// What linear light looks like with no tone curve.
inline QColor shown(double red, double green, double blue) {
    const auto encode = [](double light) { return float(std::pow(std::clamp(light, 0.0, 1.0), 1 / 2.2)); };
    return QColor::fromRgbF(encode(red), encode(green), encode(blue));
}

inline Material custom(const QString &type, Properties properties = {}) {
    return {.shading = CustomShading{type, std::move(properties)}};
}

inline Properties &customValues(Material &material) {
    return std::get<CustomShading>(material.shading).properties;
}

inline Asset squareOf(const Material &material) {
    Asset asset;
    addSquare(asset, material);
    return asset;
}

/// Adds a texture with red on the left and green on the right, and returns its index.
inline int addRedGreen(Asset &asset, Wrap wrap = Wrap::Repeat) {
    QImage pixels(2, 1, QImage::Format_RGBA8888);
    pixels.setPixelColor(0, 0, Qt::red);
    pixels.setPixelColor(1, 0, Qt::green);
    asset.images.push_back({.pixels = pixels});
    asset.textures.push_back(
        {{}, int(asset.images.size()) - 1, {Filter::Nearest, Filter::Nearest, MipFilter::None, wrap, wrap}});
    return int(asset.textures.size()) - 1;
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
