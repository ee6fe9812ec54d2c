#include "Tiles.h"

#include <cmath>

namespace Vitrine {
namespace {

/// The targets take about 100 bytes a pixel. A 5K screen is drawn whole.
constexpr double mostPixelsWhole = 4096.0 * 4096;
constexpr double mostPixelsInTile = 2560.0 * 2560;
constexpr int widestMargin = 128;

} // namespace

Tiles::Tiles(const QSize &picture, int maxSide, bool overlap) : m_picture(picture) {
    const double pixels = double(picture.width()) * picture.height();
    const int byArea = pixels <= mostPixelsWhole ? 1 : int(std::ceil(std::sqrt(pixels / mostPixelsInTile)));
    const int longest = std::max(picture.width(), picture.height());
    if (overlap && (byArea > 1 || longest > maxSide))
        m_margin = std::min(widestMargin, maxSide / 16 * 2);
    const int count = std::max(byArea, (longest - 1) / (maxSide - 2 * m_margin) + 1);
    // An even side keeps the pairs of pixels that derivatives are taken between.
    const auto side = [&](int whole) { return count == 1 ? whole : ((whole - 1) / (2 * count) + 1) * 2; };
    m_size = QSize(side(picture.width()), side(picture.height())).grownBy(margins());
}

std::vector<QRect> Tiles::areas() const {
    std::vector<QRect> all;
    const QSize kept = m_size.shrunkBy(margins());
    for (int bottom = m_picture.height(); bottom > 0; bottom -= kept.height()) {
        for (int left = 0; left < m_picture.width(); left += kept.width())
            all.push_back(QRect(QPoint(left, bottom - kept.height()), kept) + margins());
    }
    return all;
}

QRectF Tiles::partOf(const QRect &area) const {
    const double width = m_picture.width();
    const double height = m_picture.height();
    return {area.x() / width, 1 - (area.y() + area.height()) / height, area.width() / width, area.height() / height};
}

} // namespace Vitrine
