#pragma once

#include "Squares.h"

#include <QBuffer>

namespace Vitrine::Test {

inline Image encodedImage(const QString &name, const QImage &pixels) {
    QBuffer buffer;
    pixels.save(&buffer, "png");
    return {.name = name, .encoded = Bytes(buffer.data()), .pixels = pixels.convertToFormat(QImage::Format_RGBA8888)};
}

inline QImage plainImage(const QSize &size, const QColor &color) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(color);
    return image;
}

/// Adds an image and a texture of that name.
inline TextureRef addTexture(Asset &asset, const QString &name, const QImage &pixels) {
    asset.images.push_back(encodedImage(name, pixels));
    asset.textures.push_back({name, int(asset.images.size()) - 1});
    return {int(asset.textures.size()) - 1};
}

/// A sheet from -1 to 1 that faces +Z, with waves of that height.
inline Geometry sheet(int material, uint32_t cells, float height) {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> uvs;
    std::vector<uint32_t> indices;
    for (uint32_t vertex = 0; vertex < (cells + 1) * (cells + 1); ++vertex) {
        const glm::uvec2 cell(vertex % (cells + 1), vertex / (cells + 1));
        const glm::vec2 at = glm::vec2(cell) / float(cells) * 2.0F - 1.0F;
        positions.emplace_back(at, height * std::sin(3 * at.x));
        normals.push_back(glm::normalize(glm::vec3(-3 * height * std::cos(3 * at.x), 0, 1)));
        uvs.emplace_back((at.x + 1) / 2, (1 - at.y) / 2);
        if (cell.x < cells && cell.y < cells)
            indices.insert(indices.end(),
                           {vertex, vertex + 1, vertex + cells + 2, vertex, vertex + cells + 2, vertex + cells + 1});
    }
    Geometry geometry{.indices = DataView::fromIndices(indices), .material = material};
    geometry.setAttribute(Semantic::Position, 0, DataView::fromFloats(positions));
    geometry.setAttribute(Semantic::Normal, 0, DataView::fromFloats(normals));
    geometry.setAttribute(Semantic::TexCoord, 0, DataView::fromFloats(uvs));
    geometry.updateBounds();
    return geometry;
}

} // namespace Vitrine::Test
