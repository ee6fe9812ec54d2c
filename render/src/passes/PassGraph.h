#pragma once

#include "Branches.h"
#include "Pass.h"
#include "RunLayers.h"

#include <Render/Band.h>
#include <Vitrine/Look.h>

#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QViewport>

namespace Vitrine {

class EffectChain;
class Mirror;
class Pyramid;

/// The framegraph of one layout's passes, and the pictures that they draw into.
class PassGraph : public Qt3DRender::QFrameGraphNode {
public:
    /// Every pass is given the `shared` parameters.
    PassGraph(const PassLayout &layout, const Parameters &shared, RunLayers runLayers);
    ~PassGraph() override;

    [[nodiscard]] const PassLayout &layout() const { return m_layout; }
    /// `whole` is the viewport that undoes those above, so that the graph's own pictures are filled.
    void resize(const QSize &size, const QRectF &whole);
    void setLook(const Look &look);
    /// After resize(). The steps have the layout's shapes, and `picture` is the size that tiles add up to.
    void setEffects(const std::vector<EffectStep> &steps, const QSize &picture);
    /// Null if the layout has no reflection.
    [[nodiscard]] Mirror *mirror() const { return m_mirror.get(); }
    void setBand(const Band &band);
    /// As RenderView::setTile().
    void setTile(const QRectF &tile);
    /// Null is the surface. `area` is a viewport.
    void setOutput(Qt3DRender::QRenderTarget *target, const QRectF &area);

private:
    friend class PassBuilder;

    [[nodiscard]] int scale() const { return m_layout.supersampled ? 2 : 1; }
    void chooseWholePasses();
    Branch::Node *branchInto(Picture picture);
    Qt3DRender::QRenderTarget *target(Picture picture);
    Qt3DRender::QAbstractTexture *addTexture(Picture picture, const char *sampler,
                                             Qt3DRender::QAbstractTexture::TextureFormat format);

    PassLayout m_layout;
    RunLayers m_runLayers;
    Parameters m_parameters;
    Qt3DRender::QViewport *m_offscreen;
    std::unique_ptr<Mirror> m_mirror;
    Qt3DRender::QRenderStateSet *m_offscreenStates;
    Qt3DRender::QRenderStateSet *m_effectStates = nullptr;
    std::unique_ptr<EffectChain> m_effects;
    QSize m_size;
    Band m_band;
    bool m_drawsTile = false;
    Qt3DRender::QViewport *m_outputArea;
    Qt3DRender::QRenderStateSet *m_outputStates;
    Qt3DRender::QRenderTargetSelector *m_output;
    std::map<Picture, Qt3DRender::QRenderTarget *> m_targets;
    std::vector<std::pair<Picture, Qt3DRender::QParameter *>> m_samplers;
    std::vector<Qt3DRender::QAbstractTexture *> m_textures;
    Qt3DRender::QAbstractTexture *m_depth = nullptr;
    Pyramid *m_glass = nullptr;
    Qt3DRender::QClearBuffers *m_clear = nullptr;
};

} // namespace Vitrine
