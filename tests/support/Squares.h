#pragma once

#include <Vitrine/Asset.h>

// Small assets for tests that draw.

namespace Vitrine::Test {

/// A square of the given half size in z = 0 that faces +Z, with normals and texture coordinates.
inline Geometry square(int material, float half = 1) {
    Geometry geometry;
    geometry.setAttribute(Semantic::Position, 0,
                          DataView::fromFloats(std::vector<glm::vec3>{
                              {-half, -half, 0}, {half, -half, 0}, {half, half, 0}, {-half, half, 0}}));
    geometry.setAttribute(Semantic::Normal, 0, DataView::fromFloats(std::vector<glm::vec3>(4, {0, 0, 1})));
    geometry.setAttribute(Semantic::TexCoord, 0,
                          DataView::fromFloats(std::vector<glm::vec2>{{0, 1}, {1, 1}, {1, 0}, {0, 0}}));
    geometry.indices = DataView::fromIndices({0, 1, 2, 0, 2, 3});
    geometry.material = material;
    geometry.updateBounds();
    return geometry;
}

inline Material unlit(const glm::vec4 &color) {
    Material material{.shading = PbrShading{true}, .alphaMode = color.a < 1 ? AlphaMode::Blend : AlphaMode::Opaque};
    material.properties.values["baseColorFactor"] = color;
    return material;
}

/// Adds a node with a mesh and material of its own, and returns its index.
inline int addSquare(Asset &asset, const Material &material, const glm::dvec3 &position = {}, float half = 1) {
    asset.meshes.push_back({{}, {square(int(asset.materials.size()), half)}});
    asset.materials.push_back(material);
    asset.nodes.push_back({.transform = {position}, .mesh = int(asset.meshes.size()) - 1});
    return int(asset.nodes.size()) - 1;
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

} // namespace Vitrine::Test
