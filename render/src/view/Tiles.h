#pragma once

#include <QRect>

#include <vector>

namespace Vitrine {

/// How a picture is shared out among targets that the device can hold.
class Tiles {
public:
    /// `maxSide` is that of a tile.
    Tiles(const QSize &picture, int maxSide);
    [[nodiscard]] static Tiles whole(const QSize &picture) { return {picture, picture}; }

    /// Of each tile. It has the shape of the picture, but for rounding.
    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] bool isWhole() const { return m_size == m_picture; }
    /// In pixels of the picture, from the top left. Those at the top and at the right may reach past its edge.
    [[nodiscard]] std::vector<QRect> areas() const;
    /// From 0 to 1, and from the bottom left.
    [[nodiscard]] QRectF partOf(const QRect &area) const;

private:
    Tiles(const QSize &picture, const QSize &size) : m_picture(picture), m_size(size) {}

    QSize m_picture;
    QSize m_size;
};

} // namespace Vitrine
