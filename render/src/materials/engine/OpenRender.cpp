#include "OpenRender.h"

#include "UniformValues.h"
#include "resources/Textures.h"

namespace Vitrine::OpenRender {

using namespace Qt3DRender;

namespace {

/// Past these, the driver refuses the shader.
constexpr int maxBlockBytes = 1 << 24;
constexpr int maxSamplersInArray = 256;

} // namespace

const QStringList &samplerNames() {
    static const QStringList names{"texture_diffuse",     "texture_detail",      "texture_normal",
                                   "texture_specular",    "texture_additional1", "texture_additional2",
                                   "texture_additional3", "texture_additional4"};
    return names;
}

QAbstractTexture *makeTexture(const QImage &image, const Sampler &sampler, bool srgb) {
    return Vitrine::makeTexture(Pixels::fromImage(image.mirrored(), srgb), sampler);
}

QAbstractTexture *makeCubeMap(const std::vector<QImage> &faces, bool srgb) {
    auto *texture = new QTextureCubeMap;
    texture->setFormat(srgb ? QAbstractTexture::SRGB8_Alpha8 : QAbstractTexture::RGBA8_UNorm);
    texture->setSize(faces.front().width(), faces.front().height());
    applySampler(texture, {.mipFilter = MipFilter::None, .wrapU = Wrap::ClampToEdge, .wrapV = Wrap::ClampToEdge});
    int face = QAbstractTexture::CubeMapPositiveX;
    for (const QImage &pixels : faces) {
        auto *image = new MemoryImage(Pixels::fromImage(pixels.convertToFormat(QImage::Format_RGBA8888), srgb));
        image->setFace(QAbstractTexture::CubeMapFace(face++));
        texture->addTextureImage(image);
    }
    return texture;
}

QAbstractTexture *makeBlackCubeMap() {
    QImage black(1, 1, QImage::Format_RGBA8888);
    black.fill(Qt::black);
    return makeCubeMap(std::vector(6, black));
}

void bindSamplers(Parameters &parameters, const UserShader &shader,
                  const std::function<QAbstractTexture *(const GlslVariable &sampler)> &textureFor) {
    for (const GlslVariable &uniform : shader.reflection.uniforms) {
        if (!uniform.used || !uniform.type.startsWith("sampler"))
            continue;
        const QVariant texture = QVariant::fromValue<Qt3DCore::QNode *>(textureFor(uniform));
        const int count = std::min(uniform.arraySize, maxSamplersInArray);
        parameters.set(parameterName(uniform), count > 0 ? QVariantList(count, texture) : texture);
    }
}

void fillBlock(Qt3DCore::QBuffer &buffer, const GlslBlock &block, const QByteArray &bytes) {
    buffer.setData(bytes.leftJustified(std::min(block.size, maxBlockBytes), '\0'));
}

} // namespace Vitrine::OpenRender
