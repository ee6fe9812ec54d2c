#include "Textures.h"

#include "Mipmaps.h"
#include "device/Device.h"
#include "device/Workarounds.h"

#include <Qt3DRender/QTextureImageDataGenerator>
#include <Qt3DRender/QTextureWrapMode>

#include <bit>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

class MemoryGenerator : public QTextureImageDataGenerator {
public:
    explicit MemoryGenerator(PixelSource source) : m_source(std::move(source)) {}

    QTextureImageDataPtr operator()() override {
        const Pixels pixels = m_source();
        if (pixels.bytes.empty())
            return {};
        // The data refers to the bytes without a copy, so its deleter keeps them alive.
        QTextureImageDataPtr data(new QTextureImageData,
                                  [bytes = pixels.bytes](QTextureImageData *finished) { delete finished; });
        data->setTarget(pixels.size.z > 1 ? QOpenGLTexture::Target3D : QOpenGLTexture::Target2D);
        data->setWidth(pixels.size.x);
        data->setHeight(pixels.size.y);
        data->setDepth(pixels.size.z);
        data->setFaces(1);
        data->setLayers(1);
        data->setMipLevels(1);
        data->setAlignment(1);
        data->setFormat(pixels.format);
        data->setPixelFormat(pixels.layout);
        data->setPixelType(pixels.type);
        const size_t count = size_t(pixels.size.x) * pixels.size.y * pixels.size.z;
        data->setData(pixels.bytes.rawArray(), std::max(int(pixels.bytes.size() / count), 1),
                      pixels.layout == QOpenGLTexture::NoSourceFormat);
        return data;
    }

    bool operator==(const QTextureImageDataGenerator &other) const override { return this == &other; }

    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    QT3D_FUNCTOR(MemoryGenerator)
    QT_WARNING_POP

private:
    PixelSource m_source;
};

QTextureWrapMode::WrapMode toQt(Wrap wrap) {
    if (wrap == Wrap::Repeat)
        return QTextureWrapMode::Repeat;
    return wrap == Wrap::MirroredRepeat ? QTextureWrapMode::MirroredRepeat : QTextureWrapMode::ClampToEdge;
}

QAbstractTexture::Filter toQt(Filter filter, MipFilter mip) {
    const bool linear = filter == Filter::Linear;
    if (mip == MipFilter::None)
        return linear ? QAbstractTexture::Linear : QAbstractTexture::Nearest;
    if (mip == MipFilter::Nearest)
        return linear ? QAbstractTexture::LinearMipMapNearest : QAbstractTexture::NearestMipMapNearest;
    return linear ? QAbstractTexture::LinearMipMapLinear : QAbstractTexture::NearestMipMapLinear;
}

Pixels floatPixels(std::vector<glm::vec4> texels) {
    const size_t width = std::clamp(texels.size(), size_t(1), DataTexture::rowLength);
    const size_t height = std::max((texels.size() + width - 1) / width, size_t(1));
    texels.resize(width * height, glm::vec4(0));
    return {Bytes::fromVector(std::move(texels)), glm::ivec3(width, height, 1), QOpenGLTexture::RGBA32F,
            QOpenGLTexture::RGBA, QOpenGLTexture::Float32};
}

QAbstractTexture *emptyTexture(const Pixels &like, const Sampler &sampler) {
    auto *texture = new QTexture2D;
    texture->setFormat(QAbstractTexture::TextureFormat(like.format));
    texture->setSize(like.size.x, like.size.y);
    applySampler(texture, sampler);
    return texture;
}

void addLevels(QAbstractTexture *texture, int count, const std::function<Pixels(int)> &source) {
    for (int level = 0; level < count; ++level) {
        auto *image = new MemoryImage([source, level] { return source(level); });
        image->setMipLevel(level);
        texture->addTextureImage(image);
    }
}

} // namespace

Pixels Pixels::fromImage(const QImage &image, bool srgb) {
    const bool isFloat = image.format() == QImage::Format_RGBA32FPx4;
    const bool fits = isFloat || image.format() == QImage::Format_RGBX8888;
    const auto owner = std::make_shared<const QImage>(fits ? image : image.convertToFormat(QImage::Format_RGBA8888));
    Pixels pixels{{reinterpret_cast<const char *>(owner->constBits()), size_t(owner->sizeInBytes()), owner},
                  {image.width(), image.height(), 1},
                  srgb ? QOpenGLTexture::SRGB8_Alpha8 : QOpenGLTexture::RGBA8_UNorm};
    if (isFloat) {
        pixels.format = QOpenGLTexture::RGBA32F;
        pixels.type = QOpenGLTexture::Float32;
    }
    return pixels;
}

MemoryImage::MemoryImage(PixelSource source)
    : m_generator(QSharedPointer<MemoryGenerator>::create(std::move(source))) {}

void MemoryImage::setPixels(Pixels pixels) {
    m_generator = QSharedPointer<MemoryGenerator>::create([pixels = std::move(pixels)] { return pixels; });
    notifyDataGeneratorChanged();
}

void applySampler(QAbstractTexture *texture, const Sampler &sampler) {
    texture->setMagnificationFilter(toQt(sampler.magFilter, MipFilter::None));
    texture->setMinificationFilter(toQt(sampler.minFilter, sampler.mipFilter));
    texture->setGenerateMipMaps(sampler.mipFilter != MipFilter::None);

    // A software renderer pays dearly for it, and with it on, some drivers filter linearly whatever is asked for.
    const bool smooth = sampler.magFilter == Filter::Linear && sampler.minFilter == Filter::Linear &&
                        sampler.mipFilter == MipFilter::Linear;
    texture->setMaximumAnisotropy(smooth && !Device::get().software ? 16 : 1);
    texture->wrapMode()->setX(toQt(sampler.wrapU));
    texture->wrapMode()->setY(toQt(sampler.wrapV));
}

QAbstractTexture *makeTexture(Pixels pixels, const Sampler &sampler, PixelSource again) {
    // OpenGL ES filters half floats, and whole ones only with an extension.
    if (pixels.format == QOpenGLTexture::RGBA32F && Device::get().es)
        pixels.format = QOpenGLTexture::RGBA16F;
    QAbstractTexture *texture = emptyTexture(pixels, sampler);

    // llvmpipe compiles its shaders for mipmaps anew in every process, and they are slow.
    const bool byHand =
        Device::get().software || (pixels.format == QOpenGLTexture::SRGB8_Alpha8 && Workaround::skipsSrgbMipmaps());
    int levels = 1;
    if (texture->generateMipMaps() && byHand && pixels.type == QOpenGLTexture::UInt8 &&
        pixels.layout == QOpenGLTexture::RGBA) {
        texture->setGenerateMipMaps(false);
        levels = int(std::bit_width(unsigned(std::max(pixels.size.x, pixels.size.y))));
    }
    const auto chain = std::make_shared<MipChain>(std::move(pixels), levels, std::move(again));
    addLevels(texture, levels, [chain](int level) { return chain->at(level); });
    return texture;
}

QAbstractTexture *makeTexture(const StoredLevels &stored, Pixels top, const Sampler &sampler, PixelSource again) {
    const bool wantsLevels = sampler.mipFilter != MipFilter::None;
    const bool scaled = QSize(top.size.x, top.size.y) != stored.size;
    // A software renderer unpacks ETC2 anyway. With no anisotropy it shows small levels often, and ETC1S smears those.
    const bool lacksGoodLevels = stored.count == 1 || (stored.etc2 && Device::get().software);
    if (scaled || (wantsLevels && lacksGoodLevels))
        return makeTexture(std::move(top), sampler, std::move(again));

    Pixels like{{}, top.size, top.format};
    const bool compressed = stored.etc2 && Device::get().etc2;
    if (compressed) {
        const bool srgb = top.format == QOpenGLTexture::SRGB8_Alpha8;
        like.format = stored.hasAlpha ? (srgb ? QOpenGLTexture::SRGB8_Alpha8_ETC2_EAC : QOpenGLTexture::RGBA8_ETC2_EAC)
                                      : (srgb ? QOpenGLTexture::SRGB8_ETC2 : QOpenGLTexture::RGB8_ETC2);
        like.layout = QOpenGLTexture::NoSourceFormat;
    }
    QAbstractTexture *texture = emptyTexture(like, sampler);
    texture->setGenerateMipMaps(false);
    const auto decoded = compressed ? nullptr : std::make_shared<MipChain>(std::move(top), 1, std::move(again));
    addLevels(texture, wantsLevels ? stored.count : 1,
              [like, decoded, read = compressed ? stored.etc2 : stored.rgba](int level) {
                  if (decoded && level == 0)
                      return decoded->at(0);
                  return Pixels{read(level), glm::max(like.size >> level, 1), like.format, like.layout};
              });
    return texture;
}

QAbstractTexture *makeSolidTexture(const QColor &color) {
    QImage image(1, 1, QImage::Format_RGBA8888);
    image.fill(color);
    return makeTexture(Pixels::fromImage(image), {Filter::Nearest, Filter::Nearest, MipFilter::None});
}

DataTexture::DataTexture(Qt3DCore::QNode *parent) : QTexture2D(parent), m_image(new MemoryImage(floatPixels({}))) {
    setFormat(RGBA32F);
    addTextureImage(m_image);
}

size_t DataTexture::capacity() {
    const auto side = size_t(Device::get().maxTextureSize);
    return side < rowLength ? side : rowLength * side;
}

void DataTexture::setTexels(std::vector<glm::vec4> texels) {
    Pixels pixels = floatPixels(std::move(texels));
    setSize(pixels.size.x, pixels.size.y);
    m_image->setPixels(std::move(pixels));
}

} // namespace Vitrine
