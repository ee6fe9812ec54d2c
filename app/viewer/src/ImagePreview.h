#pragma once

#include <QImage>
#include <QQuickPaintedItem>

namespace Vitrine::Viewer {

/// QML's engine empties a variant that holds a bare QImage as soon as a binding has read it.
struct HeldImage {
    QImage pixels;
};

/// Shows a HeldImage from memory, fitted into the item.
class ImagePreview : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant image READ image WRITE setImage NOTIFY imageChanged)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    [[nodiscard]] QVariant image() const { return QVariant::fromValue(HeldImage{m_image}); }
    void setImage(const QVariant &image);

    void paint(QPainter *painter) override;

signals:
    void imageChanged();

private:
    QImage m_image;
};

} // namespace Vitrine::Viewer
