#pragma once

#include <QRect>

#include <vector>

namespace Vitrine {

/// How a picture is shared out among targets that the device can hold.
class Tiles {
public:
    /// `maxSide` is that of a tile. Tiles that overlap are drawn with a margin, which is then cut off.
    Tiles(const QSize &picture, int maxSide, bool overlap);
    [[nodiscard]] static Tiles whole(const QSize &picture) { return {picture, picture}; }

    /// Of each tile, with its margin.
    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] bool isWhole() const { return m_size == m_picture; }
    /// In pixels of the picture, from the top left, with their margins. They may reach past its edge.
    [[nodiscard]] std::vector<QRect> areas() const;
    [[nodiscard]] QMargins margins() const { return QMargins() + m_margin; }
    /// From 0 to 1, and from the bottom left.
    [[nodiscard]] QRectF partOf(const QRect &area) const;

private:
    Tiles(const QSize &picture, const QSize &size) : m_picture(picture), m_size(size) {}

    QSize m_picture;
    QSize m_size;
    int m_margin = 0;
};

} // namespace Vitrine
