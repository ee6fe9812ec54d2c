#pragma once

#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QRenderTarget>

namespace Vitrine {

/// A texture to draw into, of one pixel until it is resized. Above one sample it is a sampler2DMS.
[[nodiscard]] Qt3DRender::QAbstractTexture *makeTargetTexture(Qt3DRender::QAbstractTexture::TextureFormat format,
                                                              int samples, Qt3DCore::QNode *parent);

/// The same with one sample, which is read with bilinear filtering.
[[nodiscard]] Qt3DRender::QAbstractTexture *makeFilteredTarget(Qt3DRender::QAbstractTexture::TextureFormat format,
                                                               Qt3DCore::QNode *parent);

/// Any texture may be null.
[[nodiscard]] Qt3DRender::QRenderTarget *makeTarget(Qt3DRender::QAbstractTexture *color,
                                                    Qt3DRender::QAbstractTexture *depth, Qt3DCore::QNode *parent,
                                                    Qt3DRender::QAbstractTexture *secondColor = nullptr);

/// For linear light: half floats, or else 8 bits that end at white.
[[nodiscard]] Qt3DRender::QAbstractTexture::TextureFormat lightFormat();

} // namespace Vitrine
