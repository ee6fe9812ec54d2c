#include "Targets.h"

#include "device/Device.h"
#include "device/Workarounds.h"

#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QTexture>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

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

QAbstractTexture::TextureFormat lightFormat() {
    return Device::get().floatTargets ? QAbstractTexture::RGBA16F : QAbstractTexture::SRGB8_Alpha8;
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
    if (secondColor)
        addOutput(*target, QRenderTargetOutput::Color1, secondColor);
    else if (color && Workaround::dropsSingleOutputs())
        addOutput(*target, QRenderTargetOutput::Color0, nullptr);
    if (depth)
        addOutput(*target,
                  depth->format() == QAbstractTexture::D24S8 ? QRenderTargetOutput::DepthStencil
                                                             : QRenderTargetOutput::Depth,
                  depth);
    target->setParent(parent);
    return target;
}

} // namespace Vitrine
