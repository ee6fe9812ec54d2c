#pragma once

#include "resources/Effects.h"

#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderStateSet>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QSortPolicy>

/// The pieces that framegraphs are made of. Each adds nodes below `parent`, and returns the lowest.
namespace Vitrine::Branch {

using Node = Qt3DRender::QFrameGraphNode;

Node *into(Node *parent, Qt3DRender::QRenderTarget *target);
/// To transparent black and the far plane.
Qt3DRender::QClearBuffers *clear(Node *parent, Qt3DRender::QClearBuffers::BufferType buffers);
Qt3DRender::QRenderStateSet *withStates(Node *parent, std::initializer_list<Qt3DRender::QRenderState *> states);
Node *writing(Node *parent, bool color, bool alpha);
/// Draws both sides of every face.
Qt3DRender::QRenderStateSet *twoSided(Node *parent);
Node *sorted(Node *parent, Qt3DRender::QSortPolicy::SortType order);

/// Returns whether that is a change.
bool setLayers(Qt3DRender::QLayerFilter *filter, bool enabled, const QList<Qt3DRender::QLayer *> &layers);
/// Draws the passes of one stage.
Qt3DRender::QRenderPassFilter *stage(Node *parent, const QString &name,
                                     Qt3DRender::QFilterKey *technique = stagedTechniqueKey());
/// Draws a fragment shader of shaders/ over the whole target, at the far plane.
Qt3DRender::QRenderPassFilter *fullScreen(Node *parent, const QString &shader, const QByteArrayList &defines = {},
                                          const PassState &state = {.writesDepth = false, .testsDepth = false});
/// The same with any program whose vertex shader reads `corner`.
Qt3DRender::QRenderPassFilter *fullScreen(Node *parent, Qt3DRender::QShaderProgram *program,
                                          const PassState &state = {.writesDepth = false, .testsDepth = false});

} // namespace Vitrine::Branch
