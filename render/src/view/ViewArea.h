#pragma once

#include <QRectF>
#include <Qt3DRender/QRenderSurfaceSelector>

namespace Vitrine {

/// The part of a surface that a node of a framegraph draws to.
struct ViewArea {
    /// From the node's own surface and size, and from the selectors and viewports above it.
    explicit ViewArea(const Qt3DRender::QRenderSurfaceSelector &node);

    QSize pixels{0, 0};
    double aspectRatio = 0;
    QRectF viewport{0, 0, 1, 1};

    [[nodiscard]] bool fillsSurface() const { return viewport == QRectF(0, 0, 1, 1); }
    /// Viewports multiply. Below the node, this one gives the whole of a render target.
    [[nodiscard]] QRectF wholeTarget() const;
    /// And this one gives the node's part of the surface, rounded so that neighbours leave no gap.
    [[nodiscard]] QRectF ownPixels() const;

private:
    [[nodiscard]] QRectF viewportFor(const QRect &wanted, const QSize &target) const;

    QSize m_surface;
    QPoint m_corner;
};

} // namespace Vitrine
