#include "TextureCanvas.h"

#include <QPainter>
#include <QQuickWindow>

namespace Vitrine::Viewer {
namespace {

QImage withOnly(TextureCanvas::Channel channel, const QImage &image) {
    QImage shown = image.convertToFormat(QImage::Format_ARGB32);
    if (channel == TextureCanvas::All)
        return shown;
    const int shift = channel == TextureCanvas::Alpha ? 24 : 8 * (TextureCanvas::Blue - channel);
    for (QRgb &texel : std::span(reinterpret_cast<QRgb *>(shown.bits()), size_t(shown.sizeInBytes()) / sizeof(QRgb)))
        texel = 0xFF000000 | (channel == TextureCanvas::Color ? texel : (texel >> shift & 0xFF) * 0x010101);
    return shown;
}

QBrush checkerboard() {
    constexpr int side = 8;
    QImage tile(2, 2, QImage::Format_RGB32);
    tile.fill(0xFF5A5A5A);
    tile.setPixel(0, 0, 0xFF8A8A8A);
    tile.setPixel(1, 1, 0xFF8A8A8A);
    return tile.scaled(2 * side, 2 * side);
}

} // namespace

void TextureCanvas::setTextures(TextureList *textures) {
    m_textures = textures;
    connect(textures, &TextureList::changed, this, &TextureCanvas::takeImage);
    takeImage();
}

void TextureCanvas::takeImage() {
    const QImage last = std::exchange(m_image, m_textures->pixels());
    if (last.cacheKey() != m_image.cacheKey())
        m_levels.clear();
    m_edges = m_textures->edges();
    place(last.size() == m_image.size() ? m_area : std::nullopt);
}

void TextureCanvas::setChannel(Channel channel) {
    m_channel = channel;
    m_levels.clear();
    place(m_area);
}

void TextureCanvas::place(std::optional<QRectF> area) {
    m_area = area;
    update();
    emit changed();
}

void TextureCanvas::geometryChange(const QRectF &geometry, const QRectF &old) {
    QQuickPaintedItem::geometryChange(geometry, old);
    place(m_area);
}

QRectF TextureCanvas::area() const {
    constexpr int margin = 8;
    QRectF fitted(
        {}, QSizeF(m_image.size()).scaled(size().shrunkBy({margin, margin, margin, margin}), Qt::KeepAspectRatio));
    fitted.moveCenter(boundingRect().center());
    return m_area.value_or(fitted);
}

double TextureCanvas::zoom() const {
    return m_image.isNull() || !window() ? 1 : area().width() * window()->effectiveDevicePixelRatio() / m_image.width();
}

void TextureCanvas::fit() {
    place(std::nullopt);
}

void TextureCanvas::zoomTo(double zoom, const QPointF &point) {
    const double factor = std::clamp(zoom, 1.0 / 128, 512.0) / this->zoom();
    const QPointF corner = point + (area().topLeft() - point) * factor;
    place(QRectF(std::round(corner.x()), std::round(corner.y()), area().width() * factor, area().height() * factor));
}

void TextureCanvas::moveBy(const QPointF &shift) {
    place(area().translated(shift));
}

QString TextureCanvas::texelAt(const QPointF &point) const {
    const QPointF inside = (point - area().topLeft()) * m_image.width() / area().width();
    if (!area().contains(point) || !m_image.valid(int(inside.x()), int(inside.y())))
        return {};
    const QColor color = m_image.pixelColor(int(inside.x()), int(inside.y()));
    return tr("%1, %2:  R %3  G %4  B %5  A %6")
        .arg(int(inside.x()))
        .arg(int(inside.y()))
        .arg(color.red())
        .arg(color.green())
        .arg(color.blue())
        .arg(color.alpha());
}

const QImage &TextureCanvas::level(size_t halvings) {
    if (m_levels.empty())
        m_levels.push_back(withOnly(m_channel, m_image));
    while (m_levels.size() <= halvings)
        m_levels.push_back(m_levels.back().scaled((m_levels.back().size() / 2).expandedTo({1, 1}),
                                                  Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return m_levels[halvings];
}

void TextureCanvas::paint(QPainter *painter) {
    constexpr qsizetype mostSmoothEdges = 60'000;
    const QRectF whole = area();
    const QRectF seen = whole & boundingRect();
    if (m_image.isNull() || seen.isEmpty())
        return;
    const double scale = painter->deviceTransform().m11() * whole.width() / m_image.width();
    const QImage &shown = level(size_t(std::max(0.0, std::floor(-std::log2(scale)))));
    const QTransform toItem(whole.width(), 0, 0, whole.height(), whole.x(), whole.y());
    const QTransform toTexels = toItem.inverted() * QTransform::fromScale(shown.width(), shown.height());
    painter->fillRect(seen, checkerboard());
    painter->setRenderHint(QPainter::SmoothPixmapTransform, scale < 0.999);
    painter->drawImage(seen, shown, toTexels.mapRect(seen));

    // Fine meshes would cover the image, so their edges are fainter.
    const double pixelsToAnEdge = whole.width() * whole.height() / double(std::max<qsizetype>(m_edges.size(), 1));
    painter->setRenderHint(QPainter::Antialiasing, m_edges.size() <= mostSmoothEdges);
    const int alpha = int(std::clamp(30 * std::sqrt(pixelsToAnEdge), 30.0, 200.0));
    const QTransform toDevice = toItem * painter->transform();
    // The black shows where the image is as orange as the lines.
    for (const auto &[color, shift] :
         {std::pair(QColor(0, 0, 0, alpha), 1), std::pair(QColor(255, 176, 40, alpha), 0)}) {
        painter->setTransform(toDevice * QTransform::fromTranslate(shift, shift));
        painter->setPen(QPen(color, 0));
        painter->drawLines(m_edges);
    }
}

} // namespace Vitrine::Viewer
