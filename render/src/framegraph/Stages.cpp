#include "Stages.h"

#include "FullScreen.h"
#include "Shaders.h"
#include "Targets.h"
#include "ToneMapping.h"

#include <Qt3DRender/QColorMask>
#include <Qt3DRender/QFrustumCulling>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderStateSet>
#include <Qt3DRender/QSortPolicy>
#include <Qt3DRender/QTechniqueFilter>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

QFrameGraphNode *stage(QFrameGraphNode *parent, const QString &name) {
    auto *techniques = new QTechniqueFilter(parent);
    techniques->addMatch(stagedTechniqueKey());
    auto *passes = new QRenderPassFilter(techniques);
    passes->addMatch(stageKey(name));
    return passes;
}

QFrameGraphNode *sorted(QFrameGraphNode *parent, QSortPolicy::SortType order) {
    auto *policy = new QSortPolicy(parent);
    policy->setSortTypes(QList{order});
    return policy;
}

QClearBuffers *clear(QFrameGraphNode *parent, QClearBuffers::BufferType buffers) {
    auto *node = new QClearBuffers(parent);
    node->setBuffers(buffers);
    node->setClearColor(Qt::transparent);
    new QNoDraw(node);
    return node;
}

QFrameGraphNode *depthOnly(QFrameGraphNode *parent) {
    auto *mask = new QColorMask;
    // Qt3D's "masked" means written.
    mask->setRedMasked(false);
    mask->setGreenMasked(false);
    mask->setBlueMasked(false);
    mask->setAlphaMasked(false);
    auto *states = new QRenderStateSet(parent);
    states->addRenderState(mask);
    return states;
}

} // namespace

Stages::Stages(const StageLayout &layout) : m_layout(layout), m_parameters(this) {

    QAbstractTexture *color = addTexture(QAbstractTexture::RGBA16F);
    QAbstractTexture *depth = addTexture(QAbstractTexture::D24);
    QRenderTarget *scene = makeTarget(color, depth, this);
    m_parameters.set("sceneColor", color);
    m_parameters.set("sceneDepth", depth);

    m_clear = clear(into(scene), QClearBuffers::ColorDepthBuffer);
    if (layout.zFilling)
        stage(depthOnly(culled(into(scene))), Stage::opaque);
    sorted(stage(culled(into(scene)), Stage::opaque), QSortPolicy::FrontToBack);
    sorted(stage(into(scene), Stage::background), QSortPolicy::FrontToBack);
    addDisplayStage(scene, depth);
    QFrameGraphNode *transparent = stage(culled(into(scene)), Stage::transparent);
    if (layout.backToFront)
        sorted(transparent, QSortPolicy::BackToFront);
    sorted(stage(into(scene), Stage::overlay), QSortPolicy::FrontToBack);

    m_output = new QRenderTargetSelector(this);
    addFullScreenPass(m_output, "core/resolve.frag", false);

    setLook({});
    // Qt3D takes parameters only from the filter nearest to a leaf.
    for (QRenderPassFilter *filter : findChildren<QRenderPassFilter *>())
        m_parameters.addTo(filter);
}

QAbstractTexture *Stages::addTexture(QAbstractTexture::TextureFormat format) {
    return m_textures.emplace_back(makeTargetTexture(format, m_layout.samples, this));
}

QFrameGraphNode *Stages::into(QRenderTarget *target) {
    auto *selector = new QRenderTargetSelector(this);
    selector->setTarget(target);
    return selector;
}

QFrameGraphNode *Stages::culled(QFrameGraphNode *parent) const {
    return m_layout.frustumCulling ? new QFrustumCulling(parent) : parent;
}

void Stages::addDisplayStage(QRenderTarget *scene, QAbstractTexture *depth) {
    if (m_layout.toneMapping == ToneMapping::Display) {
        sorted(culled(into(scene)), QSortPolicy::BackToFront);
    } else if (m_layout.displayLayer) {
        QAbstractTexture *color = addTexture(QAbstractTexture::RGBA8_UNorm);
        QRenderTarget *layer = makeTarget(color, depth, this);
        m_parameters.set("displayColor", color);
        clear(into(layer), QClearBuffers::ColorBuffer);
        sorted(culled(into(layer)), QSortPolicy::BackToFront);
        addFullScreenPass(into(scene), "core/adopt.frag", true);
    }
}

void Stages::addFullScreenPass(QFrameGraphNode *parent, const QString &shader, bool blended) {
    QByteArrayList defines{"SAMPLES " + QByteArray::number(m_layout.samples),
                           "TONE_MAPPING " + QByteArray::number(int(m_layout.toneMapping))};
    if (m_layout.seeThrough)
        defines << "SEE_THROUGH";
    if (m_layout.displayLayer)
        defines << "DISPLAY_LAYER";
    // Every framegraph of the scene sees this entity, so the name is this one's alone.
    const QString name = shader + QString::number(id().id());
    auto *material = new QMaterial;
    material->setEffect(
        makeEffect({makePass(name, makeProgram(builtInShader("core/fullscreen.vert"), builtInShader(shader, defines)),
                             {.blended = blended, .writesDepth = false, .testsDepth = false})}));
    makeFullScreenEntity(material)->setParent(this);
    stage(parent, name);
}

void Stages::resize(const QSize &size) {
    for (QAbstractTexture *texture : m_textures)
        texture->setSize(size.width(), size.height());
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
