#include "ViewArea.h"

#include <QWindow>
#include <Qt3DRender/QViewport>

namespace Vitrine {

using namespace Qt3DRender;

ViewArea::ViewArea(const QRenderSurfaceSelector &node) {
    QSize surface;
    float pixelRatio = 1;
    for (const QFrameGraphNode *above = &node; above; above = above->parentFrameGraphNode()) {
        if (const auto *outer = qobject_cast<const QViewport *>(above); outer && outer->isEnabled()) {
            const QRectF rect = outer->normalizedRect();
            viewport = QTransform(rect.width(), 0, 0, rect.height(), rect.x(), rect.y()).mapRect(viewport);
        } else if (const auto *selector = qobject_cast<const QRenderSurfaceSelector *>(above)) {
            const auto *window = qobject_cast<QWindow *>(selector->surface());
            const QSize size = selector->externalRenderTargetSize().isValid() || !window
                                   ? selector->externalRenderTargetSize()
                                   : window->size();
            // A Scene3D gives its pixel ratio to the outermost selector alone.
            if (!size.isEmpty() && (surface.isEmpty() || surface == size)) {
                surface = size;
                pixelRatio = selector->surfacePixelRatio();
            }
        }
    }
    if (surface.isEmpty() || viewport.isEmpty())
        return;
    m_surface = surface * pixelRatio;
    const QRectF exact = QTransform::fromScale(m_surface.width(), m_surface.height()).mapRect(viewport);
    m_corner = exact.topLeft().toPoint();
    const QPoint end = exact.bottomRight().toPoint();
    pixels = QSize(end.x() - m_corner.x(), end.y() - m_corner.y()).expandedTo({1, 1});
    aspectRatio = viewport.width() * surface.width() / (viewport.height() * surface.height());
}

QRectF ViewArea::wholeTarget() const {
    // It serves targets of any size, so its error is that of a large one.
    constexpr QSize large(10'000, 10'000);
    return viewportFor({{}, large}, large);
}

QRectF ViewArea::ownPixels() const {
    return viewportFor({m_corner, pixels}, m_surface);
}

QRectF ViewArea::viewportFor(const QRect &wanted, const QSize &target) const {
    if (fillsSurface() || pixels.isEmpty())
        return {0, 0, 1, 1};
    // Qt3D multiplies in floats, counts from the bottom left, and cuts off fractions of a pixel. So each number is put
    // a little past its pixel.
    constexpr double nudge = 0.1;
    const QRectF nudged(wanted.x() + nudge, wanted.y() - 2 * nudge, wanted.width() + nudge, wanted.height() + nudge);
    const QTransform toPixels = QTransform(viewport.width(), 0, 0, viewport.height(), viewport.x(), viewport.y()) *
                                QTransform::fromScale(target.width(), target.height());
    return toPixels.inverted().mapRect(nudged);
}

} // namespace Vitrine
