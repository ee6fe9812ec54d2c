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
    const QSize whole = surface * pixelRatio;
    pixels = QSize(int(float(viewport.width()) * double(whole.width())),
                   int(float(viewport.height()) * double(whole.height())))
                 .expandedTo({1, 1});
    aspectRatio = viewport.width() * surface.width() / (viewport.height() * surface.height());
}

QRectF ViewArea::wholeTarget() const {
    if (fillsSurface() || viewport.isEmpty())
        return {0, 0, 1, 1};
    // Qt3D multiplies in floats and cuts the result to whole pixels, so each edge is put a little past its pixel.
    constexpr double nudge = 1e-5;
    const QRectF wanted(nudge, -3 * nudge, 1 + nudge, 1 + nudge);
    return QTransform(viewport.width(), 0, 0, viewport.height(), viewport.x(), viewport.y()).inverted().mapRect(wanted);
}

} // namespace Vitrine
