#include <Vitrine/Kuesa/ForwardRenderer.h>

#include "ViewDriver.h"

#include <Qml/ListProperty.h>
#include <Render/NodeList.h>
#include <Render/RenderView.h>

#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QNoPicking>
#include <Qt3DRender/QSubtreeEnabler>
#include <Qt3DRender/QViewport>

namespace Vitrine::Kuesa {

using namespace Qt3DRender;

struct ForwardRenderer::Branch {
    std::unique_ptr<QSubtreeEnabler> top = std::make_unique<QSubtreeEnabler>();
    QViewport *viewport = new QViewport(top.get());
    Vitrine::ForwardRenderer *renderer = new Vitrine::ForwardRenderer(viewport);
    std::unique_ptr<ViewDriver> driver;
};

ForwardRenderer::ForwardRenderer(QNode *parent)
    : View(parent), m_surface(new QRenderSurfaceSelector(this)), m_clear(new QClearBuffers(new QNoPicking(m_surface))) {
    new QNoDraw(m_clear);
    connect(m_surface, &QRenderSurfaceSelector::surfaceChanged, this, &ForwardRenderer::renderSurfaceChanged);
    connect(this, &ForwardRenderer::clearBuffersChanged, this, &View::anyPropertyChanged);
    connect(this, &ForwardRenderer::showDebugOverlayChanged, this, &View::anyPropertyChanged);
    connect(this, &ForwardRenderer::viewsChanged, this, &ForwardRenderer::makeBranches);
    connect(this, &View::anyPropertyChanged, this, &ForwardRenderer::useClearColor);
    useClearColor();
    makeBranches();
}

ForwardRenderer::~ForwardRenderer() {
    disconnect(this, nullptr, this, nullptr);
}

QObject *ForwardRenderer::renderSurface() const {
    return m_surface->surface();
}

void ForwardRenderer::setRenderSurface(QObject *value) {
    m_surface->setSurface(value);
}

void ForwardRenderer::useClearColor() {
    const QColor color = clearColor();
    const float alpha = color.alphaF();
    m_clear->setClearColor(
        QColor::fromRgbF(color.redF() * alpha, color.greenF() * alpha, color.blueF() * alpha, alpha));
    m_clear->setBuffers(m_clearBuffers);
}

QList<View *> ForwardRenderer::drawnViews() {
    return views().isEmpty() ? QList<View *>{this} : views();
}

void ForwardRenderer::makeBranches() {
    const QList<View *> drawn = drawnViews();
    m_branches.resize(drawn.size());
    for (qsizetype index = 0; index < drawn.size(); ++index) {
        Branch &branch = m_branches[index];
        RenderView::of(*branch.renderer).expectsDisplayMaterials = false;
        branch.driver =
            std::make_unique<ViewDriver>(*drawn[index], *this, *branch.renderer, ViewDriver::Surface::Shared,
                                         [top = branch.top.get(), viewport = branch.viewport](const QRectF &rect) {
                                             top->setEnabled(!rect.isEmpty());
                                             viewport->setNormalizedRect(rect);
                                         });
        branch.top->setParent(m_surface);
    }
}

void ForwardRenderer::stopDrawing() {
    disconnect(this, &ForwardRenderer::viewsChanged, this, &ForwardRenderer::makeBranches);
    m_branches.clear();
}

void ForwardRenderer::setViews(const QList<View *> &list) {
    if (!assignNodes(m_views, without<View>(list, this), this))
        return;
    for (const View *view : views())
        connect(view, &QObject::destroyed, this, &ForwardRenderer::viewsChanged,
                Qt::ConnectionType(Qt::QueuedConnection | Qt::UniqueConnection));
    emit viewsChanged();
}

QList<View *> ForwardRenderer::views() const {
    return living(m_views);
}

void ForwardRenderer::removeView(View *item) {
    setViews(without(views(), item));
}

QQmlListProperty<View> ForwardRenderer::viewList() {
    return listProperty<View, &ForwardRenderer::views, &ForwardRenderer::setViews>(this);
}

} // namespace Vitrine::Kuesa
