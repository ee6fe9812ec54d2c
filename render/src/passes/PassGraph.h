#pragma once

#include "Branches.h"
#include "Pass.h"
#include "RunLayers.h"

#include <Vitrine/Look.h>

#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QViewport>

namespace Vitrine {

class GlassPicture;

/// The framegraph of one layout's passes, and the pictures that they draw into.
class PassGraph : public Qt3DRender::QFrameGraphNode {
public:
    /// Every pass is given the `shared` parameters.
    PassGraph(const PassLayout &layout, const Parameters &shared, RunLayers runLayers);

    [[nodiscard]] const PassLayout &layout() const { return m_layout; }
    /// `whole` is the viewport that undoes those above, so that the graph's own pictures are filled.
    void resize(const QSize &size, const QRectF &whole);
    void setLook(const Look &look);
    /// As RenderView::setRegion().
    void setRegion(const QRect &region);
    /// As RenderView::setTile().
    void setTile(const QRectF &tile);
    /// Null is the surface. `area` is a viewport.
    void setOutput(Qt3DRender::QRenderTarget *target, const QRectF &area);

private:
    friend class PassBuilder;

    [[nodiscard]] int scale() const { return m_layout.supersampled ? 2 : 1; }
    Branch::Node *branchInto(Picture picture);
    Qt3DRender::QRenderTarget *target(Picture picture);
    Qt3DRender::QAbstractTexture *addTexture(Picture picture, const char *sampler,
                                             Qt3DRender::QAbstractTexture::TextureFormat format);

    PassLayout m_layout;
    RunLayers m_runLayers;
    Parameters m_parameters;
    Qt3DRender::QViewport *m_offscreen;
    Qt3DRender::QRenderStateSet *m_offscreenStates;
    Qt3DRender::QViewport *m_outputArea;
    Qt3DRender::QRenderStateSet *m_outputStates;
    Qt3DRender::QRenderTargetSelector *m_output;
    std::map<Picture, Qt3DRender::QRenderTarget *> m_targets;
    std::vector<std::pair<Picture, Qt3DRender::QParameter *>> m_samplers;
    std::vector<Qt3DRender::QAbstractTexture *> m_textures;
    Qt3DRender::QAbstractTexture *m_depth = nullptr;
    GlassPicture *m_glass = nullptr;
    Qt3DRender::QClearBuffers *m_clear = nullptr;
};

} // namespace Vitrine
