#include "Targets.h"

#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QTexture>

#include <QLibraryInfo>
#include <QVersionNumber>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

/// These releases draw nothing into a target with one colour output. A second one with no texture is enough.
bool dropsSingleOutputs() {
    const QVersionNumber qt = QLibraryInfo::version();
    return qt >= QVersionNumber(6, 7, 0) && qt <= QVersionNumber(6, 7, 2);
}

void addOutput(QRenderTarget &target, QRenderTargetOutput::AttachmentPoint point, QAbstractTexture *texture) {
    auto *output = new QRenderTargetOutput;
    output->setAttachmentPoint(point);
    output->setTexture(texture);
    target.addOutput(output);
}

} // namespace

QAbstractTexture *makeTargetTexture(QAbstractTexture::TextureFormat format, int samples, Qt3DCore::QNode *parent) {
    QAbstractTexture *texture = nullptr;
    if (samples > 1)
        texture = new QTexture2DMultisample;
    else
        texture = new QTexture2D;
    texture->setSamples(samples);
    texture->setFormat(format);
    texture->setParent(parent);
    return texture;
}

QAbstractTexture *makeFilteredTarget(QAbstractTexture::TextureFormat format, Qt3DCore::QNode *parent) {
    QAbstractTexture *texture = makeTargetTexture(format, 1, parent);
    texture->setMinificationFilter(QAbstractTexture::Linear);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    return texture;
}

QRenderTarget *makeTarget(QAbstractTexture *color, QAbstractTexture *depth, Qt3DCore::QNode *parent,
                          QAbstractTexture *secondColor) {
    auto *target = new QRenderTarget;
    if (color)
        addOutput(*target, QRenderTargetOutput::Color0, color);
    if (secondColor || (color && dropsSingleOutputs()))
        addOutput(*target, QRenderTargetOutput::Color1, secondColor);
    if (depth)
        addOutput(*target, QRenderTargetOutput::Depth, depth);
    target->setParent(parent);
    return target;
}

} // namespace Vitrine
