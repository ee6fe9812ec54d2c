#include "Stages.h"

#include "GlassPicture.h"
#include "ToneMapping.h"
#include "resources/Targets.h"

#include <Qt3DRender/QClipPlane>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QFrustumCulling>

namespace Vitrine {

using namespace Qt3DRender;
using Branch::clear;
using Branch::fullScreen;
using Branch::sorted;
using Branch::stage;

Stages::Stages(const StageLayout &layout, const Parameters &shared) : m_layout(layout), m_parameters(this) {
    QAbstractTexture *color = addTexture(QAbstractTexture::RGBA16F);
    QAbstractTexture *depth = addTexture(QAbstractTexture::D24);
    QRenderTarget *scene = makeTarget(color, depth, this);
    m_parameters.set("sceneColor", color);
    m_parameters.set("sceneDepth", depth);

    m_clear = clear(into(scene), QClearBuffers::ColorDepthBuffer);
    if (layout.zFilling)
        stage(Branch::writing(meshes(into(scene)), false, false), Stage::opaque);
    sorted(stage(meshes(into(scene)), Stage::opaque), QSortPolicy::FrontToBack);
    if (layout.backdrop)
        fullScreen(into(scene), "stages/backdrop.frag", defines(), {.writesDepth = false});
    sorted(stage(into(scene), Stage::background), QSortPolicy::FrontToBack);
    if (layout.ground)
        fullScreen(into(scene), "stages/ground.frag", defines(), {.blended = true, .writesDepth = false});
    addDisplayStage(scene, depth);
    if (layout.seeThrough) {
        auto *covered = new QDepthTest;
        covered->setDepthFunction(QDepthTest::Greater);
        fullScreen(Branch::writing(Branch::withStates(into(scene), {covered}), false, true), "stages/solid.frag", {},
                   {.writesDepth = false});
    }
    if (layout.glassLevels > 0) {
        m_glass = new GlassPicture(layout.glassLevels, defines(), this);
        m_parameters.set("sceneBehindGlass", m_glass->texture());
        addTransparentStage(m_glass->onCopy());
        sorted(stage(meshes(into(scene)), Stage::transmissive), QSortPolicy::BackToFront);
    }
    addTransparentStage(into(scene));
    sorted(stage(into(scene), Stage::overlay), QSortPolicy::FrontToBack);

    m_output = new QRenderTargetSelector(this);
    fullScreen(m_output, "core/resolve.frag", defines());

    setLook({});
    // Qt3D takes parameters only from the filter nearest to a leaf. They win over a material's own, so users'
    // materials, whose filter matches everything, get no more than they must.
    for (QRenderPassFilter *filter : findChildren<QRenderPassFilter *>()) {
        if (filter->matchAny().empty()) {
            shared.addTo(filter, "sectionPlaneEquation");
        } else {
            m_parameters.addTo(filter);
            shared.addTo(filter);
        }
    }
}

QAbstractTexture *Stages::addTexture(QAbstractTexture::TextureFormat format) {
    return m_textures.emplace_back(makeTargetTexture(format, m_layout.samples, this));
}

QFrameGraphNode *Stages::into(QRenderTarget *target) {
    return Branch::into(this, target);
}

QFrameGraphNode *Stages::meshes(QFrameGraphNode *parent) const {
    // A cut shows the inside of a solid.
    if (m_layout.section)
        parent = Branch::withStates(Branch::twoSided(parent), {new QClipPlane});
    return m_layout.frustumCulling ? new QFrustumCulling(parent) : parent;
}

QByteArrayList Stages::defines() const {
    QByteArrayList defines{"SAMPLES " + QByteArray::number(m_layout.samples),
                           "TONE_MAPPING " + QByteArray::number(int(m_layout.toneMapping))};
    if (m_layout.seeThrough)
        defines << "SEE_THROUGH";
    if (m_layout.displayLayer)
        defines << "DISPLAY_LAYER";
    if (m_layout.shadows)
        defines << "SHADOWS";
    if (m_layout.backdrop)
        defines << "BACKDROP";
    return defines;
}

void Stages::addDisplayStage(QRenderTarget *scene, QAbstractTexture *depth) {
    if (m_layout.toneMapping == ToneMapping::Display) {
        sorted(new QRenderPassFilter(meshes(into(scene))), QSortPolicy::BackToFront);
    } else if (m_layout.displayLayer) {
        QAbstractTexture *color = addTexture(QAbstractTexture::RGBA8_UNorm);
        QRenderTarget *layer = makeTarget(color, depth, this);
        m_parameters.set("displayColor", color);
        // They blend with a copy of the picture, as their own equations leave no alpha to blend them by afterwards.
        QByteArrayList underlay = defines() << "UNDERLAY";
        underlay.removeOne("DISPLAY_LAYER");
        if (m_layout.seeThrough)
            clear(into(layer), QClearBuffers::ColorBuffer);
        else
            fullScreen(into(layer), "core/resolve.frag", underlay, {.writesDepth = false, .testsDepth = false});
        sorted(new QRenderPassFilter(meshes(into(layer))), QSortPolicy::BackToFront);
        fullScreen(into(scene), "core/adopt.frag", defines(),
                   {.blended = true, .writesDepth = false, .testsDepth = false});
    }
}

void Stages::addTransparentStage(QFrameGraphNode *parent) const {
    QFrameGraphNode *transparent = stage(meshes(parent), Stage::transparent);
    if (m_layout.backToFront)
        sorted(transparent, QSortPolicy::BackToFront);
}

void Stages::resize(const QSize &size) {
    for (QAbstractTexture *texture : m_textures)
        texture->setSize(size.width(), size.height());
    if (m_glass)
        m_glass->resize(size);
}

void Stages::setLook(const Look &look) {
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

void Stages::setOutput(QRenderTarget *target) {
    m_output->setTarget(target);
}

} // namespace Vitrine
