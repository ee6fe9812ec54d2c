#include "Branches.h"

#include "resources/FullScreen.h"
#include "resources/Shaders.h"

#include <Qt3DRender/QColorMask>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTechniqueFilter>

namespace Vitrine::Branch {

using namespace Qt3DRender;

Node *into(Node *parent, QRenderTarget *target) {
    auto *selector = new QRenderTargetSelector(parent);
    selector->setTarget(target);
    return selector;
}

QClearBuffers *clear(Node *parent, QClearBuffers::BufferType buffers) {
    auto *node = new QClearBuffers(parent);
    node->setBuffers(buffers);
    node->setClearColor(Qt::transparent);
    new QNoDraw(node);
    return node;
}

QRenderStateSet *withStates(Node *parent, std::initializer_list<QRenderState *> states) {
    auto *set = new QRenderStateSet(parent);
    for (QRenderState *state : states)
        set->addRenderState(state);
    return set;
}

Node *writing(Node *parent, bool color, bool alpha) {
    auto *mask = new QColorMask;
    // Qt3D's "masked" means written.
    mask->setRedMasked(color);
    mask->setGreenMasked(color);
    mask->setBlueMasked(color);
    mask->setAlphaMasked(alpha);
    return withStates(parent, {mask});
}

QRenderStateSet *twoSided(Node *parent) {
    auto *culling = new QCullFace;
    culling->setMode(QCullFace::NoCulling);
    return withStates(parent, {culling});
}

Node *sorted(Node *parent, QSortPolicy::SortType order) {
    auto *policy = new QSortPolicy(parent);
    policy->setSortTypes(QList{order});
    return policy;
}

bool setLayers(QLayerFilter *filter, bool enabled, const QList<QLayer *> &layers) {
    if (filter->isEnabled() == enabled && filter->layers() == layers)
        return false;
    filter->setEnabled(enabled);
    for (QLayer *layer : filter->layers())
        filter->removeLayer(layer);
    for (QLayer *layer : layers)
        filter->addLayer(layer);
    return true;
}

QRenderPassFilter *stage(Node *parent, const QString &name, QFilterKey *technique) {
    auto *techniques = new QTechniqueFilter(parent);
    techniques->addMatch(technique);
    auto *passes = new QRenderPassFilter(techniques);
    passes->addMatch(stageKey(name));
    return passes;
}

QRenderPassFilter *fullScreen(Node *parent, const QString &shader, const QByteArrayList &defines,
                              const PassState &state) {
    return fullScreen(parent, makeProgram(builtInShader("core/fullscreen.vert"), builtInShader(shader, defines)),
                      state);
}

QRenderPassFilter *fullScreen(Node *parent, QShaderProgram *program, const PassState &state) {
    // Every framegraph of the scene sees this entity, so the name is this one's alone.
    auto *material = new QMaterial;
    const QString name = "screen" + QString::number(material->id().id());
    material->setEffect(makeEffect({makePass(name, program, state)}));
    QRenderPassFilter *filter = stage(parent, name);
    makeFullScreenEntity(material)->setParent(filter);
    return filter;
}

} // namespace Vitrine::Branch
