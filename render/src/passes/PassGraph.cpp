#include "PassGraph.h"

#include "GlassPicture.h"
#include "PassBuilder.h"
#include "ToneMapping.h"
#include "resources/Targets.h"

namespace Vitrine {

using namespace Qt3DRender;

PassGraph::PassGraph(const PassLayout &layout, const Parameters &shared, RunLayers runLayers)
    : m_layout(layout), m_runLayers(std::move(runLayers)), m_parameters(this), m_offscreen(new QViewport(this)),
      m_outputArea(new QViewport(this)), m_output(new QRenderTargetSelector(m_outputArea)) {
    std::vector<PassBuilder> builders;
    for (const Pass *pass : passesFor(layout))
        pass->build(builders.emplace_back(*this, *pass));
    setLook({});
    for (const PassBuilder &builder : builders)
        builder.finish(shared);
}

Branch::Node *PassGraph::branchInto(Picture picture) {
    if (picture == Picture::Output)
        return new Branch::Node(m_output);
    if (picture != Picture::BehindGlass)
        return Branch::into(m_offscreen, target(picture));
    m_glass = new GlassPicture(m_layout.glassLevels, m_offscreen);
    m_samplers.emplace_back(picture, new QParameter("sceneBehindGlass", m_glass->texture(), this));
    return m_glass->sharpest();
}

QRenderTarget *PassGraph::target(Picture picture) {
    QRenderTarget *&made = m_targets[picture];
    if (made)
        return made;
    if (!m_depth)
        m_depth = addTexture(Picture::Scene, "sceneDepth", QAbstractTexture::D24);
    QAbstractTexture *color = picture == Picture::Scene
                                  ? addTexture(picture, "sceneColor", QAbstractTexture::RGBA16F)
                                  : addTexture(picture, picture == Picture::FrontLayer ? "frontColor" : "displayColor",
                                               QAbstractTexture::RGBA8_UNorm);
    made = makeTarget(color, m_depth, this);
    return made;
}

QAbstractTexture *PassGraph::addTexture(Picture picture, const char *sampler, QAbstractTexture::TextureFormat format) {
    QAbstractTexture *texture = m_textures.emplace_back(makeTargetTexture(format, m_layout.samples, this));
    m_samplers.emplace_back(picture, new QParameter(sampler, texture, this));
    return texture;
}

void PassGraph::resize(const QSize &size, const QRectF &whole) {
    m_offscreen->setNormalizedRect(whole);
    for (QAbstractTexture *texture : m_textures)
        texture->setSize(size.width(), size.height());
    if (m_glass)
        m_glass->resize(size);
}

void PassGraph::setLook(const Look &look) {
    const bool display = m_layout.toneMapping == ToneMapping::Display;
    const float exposure = display ? 1 : std::exp2(std::clamp(float(look.exposure), -30.0F, 30.0F));
    const float gamma = std::max(float(look.gamma), 0.01F);
    const glm::vec3 background(look.background.redF(), look.background.greenF(), look.background.blueF());
    constexpr float largestHalfFloat = 65504;
    const glm::vec3 light =
        m_layout.seeThrough
            ? glm::vec3(0)
            : glm::min(fromDisplay(background, m_layout.toneMapping, gamma) / exposure, largestHalfFloat);

    m_clear->setClearColor(QColor::fromRgbF(light.r, light.g, light.b, 0));
    m_parameters.set("clearLight", toUniform(light));
    m_parameters.set("resolveBackground", toUniform(glm::vec4(background, 1) * look.background.alphaF()));
    m_parameters.set("toneMapping", QVariant(int(m_layout.toneMapping)));
    m_parameters.set("exposureFactor", QVariant(exposure));
    m_parameters.set("displayGamma", QVariant(gamma));
}

void PassGraph::setOutput(QRenderTarget *target, const QRectF &area) {
    m_outputArea->setNormalizedRect(area);
    m_output->setTarget(target);
}

} // namespace Vitrine
