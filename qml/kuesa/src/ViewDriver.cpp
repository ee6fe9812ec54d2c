#include "ViewDriver.h"

#include <Render/RenderView.h>

namespace Vitrine::Kuesa {

ViewDriver::ViewDriver(View &view, ForwardRenderer &owner, Vitrine::ForwardRenderer &target, Surface surface,
                       std::function<void(const QRectF &)> place)
    : m_view(&view), m_owner(&owner), m_target(&target), m_surface(surface), m_place(std::move(place)) {
    for (const View *source : {&view, static_cast<View *>(&owner)})
        connect(source, &View::anyPropertyChanged, this, &ViewDriver::apply, Qt::UniqueConnection);
    connect(&target, &Vitrine::ForwardRenderer::reflectionTextureChanged, this, [this] {
        if (m_view)
            assignProperty(m_view.data(), m_view->m_reflectionTexture, RenderView::of(*m_target).reflectionTexture(),
                           &View::reflectionTextureChanged);
    });
    apply();
}

void ViewDriver::apply() {
    if (!m_view || !m_owner || !m_target)
        return;
    const View &view = *m_view;
    const bool isAlone = m_view == m_owner;
    const bool clears = (m_owner->clearBuffers() & Qt3DRender::QClearBuffers::ColorBuffer) != 0;
    RenderView &drawn = RenderView::of(*m_target);
    drawn.settings.kuesaDefaults = true;
    drawn.settings.reflectionSize = view.reflectionTextureSize();
    drawn.settings.particles = view.particlesEnabled();
    drawn.settings.stencil = view.usesStencilMask();
    drawn.settings.debugOverlay = m_owner->showDebugOverlay() && m_owner->drawnViews().first() == m_view;
    drawn.settings.overOthers = m_surface == Surface::Shared && (!isAlone || !clears);

    Look look = view.look();
    look.samples = std::min(look.samples, m_owner->look().samples);
    look.environment = RenderView::resolved(&view, look.environment);
    if (isAlone && !clears)
        look.background = Qt::transparent;
    QVariantList layers(view.m_layerNames.begin(), view.m_layerNames.end());
    for (Qt3DRender::QLayer *layer : view.layers())
        layers << QVariant::fromValue(layer);

    m_place(view.isEnabled() ? view.viewportRect() : QRectF());
    m_target->setLook(look);
    m_target->setCamera(view.camera());
    if (layers != m_target->layers())
        m_target->setLayers(layers);
    m_target->setFrustumCulling(view.frustumCulling());
    m_target->setBackToFrontSorting(view.backToFrontSorting());
    m_target->setZFilling(view.zFilling());
    m_target->setPostProcessingEffects(view.postProcessingEffects() + m_owner->postProcessingEffects());
    m_target->setReflectionPlanes(view.reflectionPlanes() + m_owner->reflectionPlanes());
    drawn.touch();
}

} // namespace Vitrine::Kuesa
