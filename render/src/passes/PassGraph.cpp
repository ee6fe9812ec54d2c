#include "PassGraph.h"

#include "Mirror.h"
#include "PassBuilder.h"
#include "Pyramid.h"
#include "device/Device.h"
#include "effects/EffectChain.h"
#include "resources/Targets.h"

#include <Qt3DRender/QLineWidth>
#include <Qt3DRender/QScissorTest>
#include <Scene/ToneMapping.h>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

void setScissor(QRenderStateSet &states, const QRect &region) {
    auto *scissor = states.findChild<QScissorTest *>({}, Qt::FindDirectChildrenOnly);
    if (region.isEmpty()) {
        if (states.renderStates().contains(scissor))
            states.removeRenderState(scissor);
        return;
    }
    scissor = scissor ? scissor : new QScissorTest;
    scissor->setLeft(region.x());
    scissor->setBottom(region.y());
    scissor->setWidth(region.width());
    scissor->setHeight(region.height());
    states.addRenderState(scissor);
}

} // namespace

PassGraph::PassGraph(const PassLayout &layout, const Parameters &shared, RunLayers runLayers)
    : m_layout(layout), m_runLayers(std::move(runLayers)), m_parameters(this), m_offscreen(new QViewport(this)),
      m_mirror(layout.reflection ? std::make_unique<Mirror>(m_offscreen, m_parameters) : nullptr),
      m_offscreenStates(new QRenderStateSet(m_offscreen)), m_outputArea(new QViewport(this)),
      m_outputStates(new QRenderStateSet(m_outputArea)), m_output(new QRenderTargetSelector(m_outputStates)) {
    m_parameters.set("texelsInPixel", QVariant(float(scale())));
    if (layout.supersampled) {
        auto *lines = new QLineWidth;
        lines->setValue(float(scale()));
        m_offscreenStates->addRenderState(lines);
    }
    setTile({});
    std::vector<PassBuilder> builders;
    for (const Pass *pass : passesFor(layout))
        pass->build(builders.emplace_back(*this, *pass));
    setLook({});
    for (const PassBuilder &builder : builders)
        builder.finish(shared);
}

PassGraph::~PassGraph() = default;

Branch::Node *PassGraph::branchInto(Picture picture) {
    if (picture == Picture::Effects)
        return m_effectStates = new QRenderStateSet(m_offscreen);
    if (picture == Picture::Reflection) {
        m_samplers.emplace_back(picture,
                                new QParameter("kuesa_reflectionPlaneMap", m_mirror->pyramid().texture(), this));
        return m_mirror->scene();
    }
    if (picture == Picture::Output)
        return new Branch::Node(m_output);
    if (picture != Picture::BehindGlass)
        return Branch::into(m_offscreenStates, target(picture));
    m_glass = new Pyramid(Pyramid::Use::Glass, m_layout.glassLevels, m_offscreenStates);
    m_samplers.emplace_back(picture, new QParameter("sceneBehindGlass", m_glass->texture(), this));
    return m_glass->sharpest();
}

QRenderTarget *PassGraph::target(Picture picture) {
    QRenderTarget *&made = m_targets[picture];
    if (made)
        return made;
    if (!m_depth)
        m_depth = addTexture(Picture::Scene, "sceneDepth",
                             m_layout.stencil ? QAbstractTexture::D24S8 : QAbstractTexture::D24);
    const bool holdsLight = Device::get().floatTargets || m_layout.toneMapping != ToneMapping::Display;
    QAbstractTexture *color =
        picture == Picture::Scene
            ? addTexture(picture, "sceneColor", holdsLight ? lightFormat() : QAbstractTexture::RGBA8_UNorm)
            : addTexture(picture, picture == Picture::FrontLayer ? "frontColor" : "displayColor",
                         QAbstractTexture::RGBA8_UNorm);
    made = makeTarget(color, m_depth, this);
    return made;
}

QAbstractTexture *PassGraph::addTexture(Picture picture, const char *sampler, QAbstractTexture::TextureFormat format) {
    QAbstractTexture *texture =
        m_textures.emplace_back(makeTargetTexture(format, m_layout.supersampled ? 1 : m_layout.samples, this));
    m_samplers.emplace_back(picture, new QParameter(sampler, texture, this));
    return texture;
}

void PassGraph::resize(const QSize &size, const QRectF &whole) {
    m_size = size;
    m_offscreen->setNormalizedRect(whole);
    for (QAbstractTexture *texture : m_textures)
        texture->setSize(size.width() * scale(), size.height() * scale());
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
    m_parameters.set("chosenPointSize", QVariant(float(look.pointSize)));
    m_parameters.set("shownUvSet", QVariant(look.uvSet));
    m_parameters.set("wantedTexelDensity", QVariant(float(look.texelDensity)));
}

void PassGraph::setEffects(const std::vector<EffectStep> &steps, const QSize &picture) {
    if (m_effects)
        m_effects->update(steps, picture, m_size);
}

void PassGraph::setBand(const Band &band) {
    m_band = band;
    setScissor(*m_offscreenStates, {band.region.topLeft() * scale(), band.region.size() * scale()});
    const QRect finished = m_effects && band.isLast ? QRect() : band.region;
    if (m_effects)
        setScissor(*m_effectStates, finished);
    setScissor(*m_outputStates, finished);
    chooseWholePasses();
}

void PassGraph::setTile(const QRectF &tile) {
    m_drawsTile = !tile.isEmpty();
    const QVariant part =
        toUniform(m_drawsTile ? glm::vec4(tile.x(), tile.y(), tile.width(), tile.height()) : glm::vec4(0, 0, 1, 1));
    m_parameters.set("tileInPicture", part);
    if (m_layout.has(EffectStep::Kind::Custom))
        m_parameters.set("vitrine_tile", part);
    chooseWholePasses();
}

void PassGraph::chooseWholePasses() {
    if (m_glass)
        m_glass->setEnabled(!m_drawsTile);
    if (m_mirror)
        m_mirror->setDrawing(!m_drawsTile && m_band.isFirst);
    if (m_effects)
        m_effects->setWhole(!m_drawsTile && m_band.isLast);
}

void PassGraph::setOutput(QRenderTarget *target, const QRectF &area) {
    m_outputArea->setNormalizedRect(area);
    m_output->setTarget(target);
}

} // namespace Vitrine
