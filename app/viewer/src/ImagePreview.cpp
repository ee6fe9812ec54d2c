#include "ImagePreview.h"

#include <QPainter>

namespace Vitrine::Viewer {

void ImagePreview::setImage(const QVariant &image) {
    const QImage pixels = image.value<HeldImage>().pixels;
    if (pixels.cacheKey() == m_image.cacheKey())
        return;
    m_image = pixels;
    update();
    emit imageChanged();
}

void ImagePreview::paint(QPainter *painter) {
    if (m_image.isNull())
        return;
    QRectF target({}, QSizeF(m_image.size()).scaled(size(), Qt::KeepAspectRatio));
    target.moveCenter(boundingRect().center());
    const QSize pixels = painter->deviceTransform().mapRect(target).size().toSize().expandedTo({1, 1});
    // Averaging all of a large texture would take too long, and a few samples a pixel look the same.
    painter->drawImage(target,
                       m_image.scaled(3 * pixels).scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace Vitrine::Viewer
