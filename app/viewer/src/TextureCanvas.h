#pragma once

#include "TextureList.h"

#include <QQuickPaintedItem>

namespace Vitrine::Viewer {

/// Shows a list's chosen image at any scale, with its layout over it.
class TextureCanvas : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Vitrine::Viewer::TextureList *textures READ textures WRITE setTextures NOTIFY changed REQUIRED)
    Q_PROPERTY(Channel channel READ channel WRITE setChannel NOTIFY changed)
    /// The screen's pixels to a texel.
    Q_PROPERTY(double zoom READ zoom NOTIFY changed)

public:
    enum Channel { All, Color, Red, Green, Blue, Alpha };
    Q_ENUM(Channel)

    using QQuickPaintedItem::QQuickPaintedItem;

    [[nodiscard]] TextureList *textures() const { return m_textures; }
    void setTextures(TextureList *textures);
    [[nodiscard]] Channel channel() const { return m_channel; }
    void setChannel(Channel channel);
    [[nodiscard]] double zoom() const;

    /// The image then follows the item's size, until it is zoomed or moved.
    Q_INVOKABLE void fit();
    /// The texel at that point of the item stays there.
    Q_INVOKABLE void zoomTo(double zoom, const QPointF &point);
    Q_INVOKABLE void moveBy(const QPointF &shift);
    /// The place and the channels of the texel at a point of the item, or nothing.
    Q_INVOKABLE QString texelAt(const QPointF &point) const;

    void paint(QPainter *painter) override;

signals:
    void changed();

protected:
    void geometryChange(const QRectF &geometry, const QRectF &old) override;

private:
    void takeImage();
    void place(std::optional<QRectF> area);
    /// Where the image is in the item.
    [[nodiscard]] QRectF area() const;
    /// The chosen channel, halved this many times.
    [[nodiscard]] const QImage &level(size_t halvings);

    TextureList *m_textures = nullptr;
    QImage m_image;
    QList<QLineF> m_edges;
    std::vector<QImage> m_levels;
    std::optional<QRectF> m_area; ///< Empty while it is fitted.
    Channel m_channel = All;
};

} // namespace Vitrine::Viewer
