#pragma once

#include "Branches.h"

#include <Vitrine/Asset.h>
#include <Vitrine/Look.h>

#include <Qt3DRender/QRenderTargetSelector>

namespace Vitrine {

class GlassPicture;

/// What decides the shape of the framegraph. Stages are built for each layout that is used.
struct StageLayout {
    int samples = 1;
    ToneMapping toneMapping = ToneMapping::Neutral;
    bool seeThrough = false;   ///< The background is not opaque.
    bool displayLayer = false; ///< Display materials are drawn among linear ones.
    bool frustumCulling = false;
    bool zFilling = false;
    bool backToFront = true;
    int glassLevels = 0; ///< Of the picture that glass refracts; 0 without glass.
    bool backdrop = false;
    bool ground = false;
    bool shadows = false; ///< On the ground.
    bool section = false;

    bool operator==(const StageLayout &) const = default;
};

/// The branches that draw a scene into a multisampled float target and resolve it.
class Stages : public Qt3DRender::QFrameGraphNode {
public:
    /// Every stage is given the `shared` parameters.
    Stages(const StageLayout &layout, const Parameters &shared);

    [[nodiscard]] const StageLayout &layout() const { return m_layout; }
    void resize(const QSize &size);
    void setLook(const Look &look);
    /// Null is the surface.
    void setOutput(Qt3DRender::QRenderTarget *target);

private:
    Qt3DRender::QAbstractTexture *addTexture(Qt3DRender::QAbstractTexture::TextureFormat format);
    QFrameGraphNode *into(Qt3DRender::QRenderTarget *target);
    /// Where the section plane and frustum culling apply.
    QFrameGraphNode *meshes(QFrameGraphNode *parent) const;
    [[nodiscard]] QByteArrayList defines() const;
    void addDisplayStage(Qt3DRender::QRenderTarget *scene, Qt3DRender::QAbstractTexture *depth);
    void addTransparentStage(QFrameGraphNode *parent) const;

    StageLayout m_layout;
    Parameters m_parameters;
    std::vector<Qt3DRender::QAbstractTexture *> m_textures;
    GlassPicture *m_glass = nullptr;
    Qt3DRender::QClearBuffers *m_clear = nullptr;
    Qt3DRender::QRenderTargetSelector *m_output = nullptr;
};

} // namespace Vitrine
