#include "Atlas.h"

#include <numeric>

namespace Vitrine::Export {
namespace {

/// Texels around a tile, so that filtering reads nothing of its neighbours.
constexpr int margin = 2;

/// A swatch's part of the atlas.
struct Tile {
    glm::ivec2 imageSize{1}; ///< Of the swatch's image, once it is scaled.
    glm::dvec2 first{0};     ///< The texel of that image at the tile's corner.
    glm::ivec2 size{1 + 2 * margin};
    glm::ivec2 position{0};
    bool flat = true;
};

Tile tileOf(const Swatch &swatch, int longestSide) {
    if (swatch.image.isNull() || swatch.low.x > swatch.high.x)
        return {};
    const glm::dvec2 full(swatch.image.width(), swatch.image.height());
    const glm::dvec2 range = glm::dvec2(swatch.high) - glm::dvec2(swatch.low);
    const glm::dvec2 size = glm::min(full, glm::floor(double(longestSide) / glm::max(range, 1e-9)));
    if (size.x < 1 || size.y < 1)
        return {};
    const glm::dvec2 first = glm::floor(glm::dvec2(swatch.low) * size) - double(margin);
    return {size, first, glm::ceil(glm::dvec2(swatch.high) * size) + double(margin) - first, {}, false};
}

/// Puts the tiles on shelves, the tallest first, and returns the size that they take.
glm::ivec2 pack(std::vector<Tile> &tiles) {
    std::vector<Tile *> order;
    double area = 0;
    int width = 0;
    for (Tile &tile : tiles) {
        order.push_back(&tile);
        area += double(tile.size.x) * tile.size.y;
        width = std::max(width, tile.size.x);
    }
    width = std::max(width, int(1.2 * std::sqrt(area)));
    std::ranges::stable_sort(order, std::greater(), [](const Tile *tile) { return tile->size.y; });
    glm::ivec2 next(0);
    glm::ivec2 used(1);
    for (Tile *tile : order) {
        if (next.x + tile->size.x > width)
            next = {0, used.y};
        tile->position = next;
        used = glm::max(used, next + tile->size);
        next.x += tile->size.x;
    }
    return used;
}

int wrapped(double texel, int size, Wrap wrap) {
    if (wrap == Wrap::ClampToEdge)
        return int(std::clamp(texel, 0.0, size - 1.0));
    const int period = wrap == Wrap::Repeat ? size : 2 * size;
    const int place = (int(std::fmod(texel, period)) + period) % period;
    return place < size ? place : period - 1 - place;
}

void paint(QImage &atlas, const Swatch &swatch, const Tile &tile) {
    QImage source(1, 1, QImage::Format_RGBA8888);
    source.fill(Qt::white);
    if (!swatch.image.isNull())
        source =
            swatch.image.scaled(tile.imageSize.x, tile.imageSize.y, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .convertToFormat(QImage::Format_RGBA8888);
    std::vector<int> columns(tile.size.x);
    for (int x = 0; x < tile.size.x; ++x)
        columns[x] = wrapped(tile.first.x + x, source.width(), swatch.sampler.wrapU);
    for (int y = 0; y < tile.size.y; ++y) {
        const uchar *from = source.constScanLine(wrapped(tile.first.y + y, source.height(), swatch.sampler.wrapV));
        uchar *to = atlas.scanLine(tile.position.y + y) + 4 * tile.position.x;
        for (const int column : columns) {
            for (int channel = 0; channel < 4; ++channel)
                *to++ = uchar(std::lround(float(from[4 * column + channel]) * swatch.tint[channel]));
        }
    }
}

} // namespace

Atlas::Atlas(const std::vector<Swatch> &swatches) {
    const Swatch &only = swatches.front();
    // The engine repeats a texture, so one alone needs no laying out.
    const bool alone = swatches.size() == 1 && !only.image.isNull() && only.sampler.wrapU == Wrap::Repeat &&
                       only.sampler.wrapV == Wrap::Repeat;
    std::vector<Tile> tiles;
    glm::ivec2 size(only.image.width(), only.image.height());
    if (alone)
        tiles.push_back({size, {0, 0}, size, {0, 0}, false});
    for (int longestSide = maxSide / 2; !alone; longestSide /= 2) {
        tiles.clear();
        for (const Swatch &swatch : swatches)
            tiles.push_back(tileOf(swatch, longestSide));
        size = pack(tiles);
        if (std::max(size.x, size.y) <= maxSide || longestSide == 0)
            break;
    }

    image = QImage(size.x, size.y, QImage::Format_RGBA8888);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::black);
    for (size_t i = 0; i < tiles.size(); ++i) {
        const Tile &tile = tiles[i];
        const QImage &source = swatches[i].image;
        paint(image, swatches[i], tile);
        scaledDown |= !source.isNull() && source.size() != QSize(tile.imageSize.x, tile.imageSize.y);
        const glm::dvec2 corner = glm::dvec2(tile.position) + (tile.flat ? glm::dvec2(margin + 0.5) : -tile.first);
        placements.push_back(
            {tile.flat ? glm::dvec2(0) : glm::dvec2(tile.imageSize) / glm::dvec2(size), corner / glm::dvec2(size)});
    }
}

} // namespace Vitrine::Export
