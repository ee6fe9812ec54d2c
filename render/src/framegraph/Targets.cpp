#include "Targets.h"

#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QTexture>

namespace Vitrine {

using namespace Qt3DRender;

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

QRenderTarget *makeTarget(QAbstractTexture *color, QAbstractTexture *depth, Qt3DCore::QNode *parent) {
    auto *target = new QRenderTarget;
    for (const auto &[texture, point] :
         {std::pair(color, QRenderTargetOutput::Color0), std::pair(depth, QRenderTargetOutput::Depth)}) {
        if (!texture)
            continue;
        auto *output = new QRenderTargetOutput;
        output->setAttachmentPoint(point);
        output->setTexture(texture);
        target->addOutput(output);
    }
    target->setParent(parent);
    return target;
}

} // namespace Vitrine
