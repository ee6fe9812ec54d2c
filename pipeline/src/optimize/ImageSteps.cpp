#include "ImageSteps.h"

#include <Asset/Halving.h>
#include <Asset/Usage.h>
#include <Vitrine/PbrModel.h>

#include <QBuffer>
#include <QImageWriter>
#include <QScopeGuard>

#include <webp/encode.h>

namespace Vitrine::Pipeline {
namespace {

/// As glTF defines them.
QString channelsOf(const QString &slot, const Material &material) {
    static const std::map<QString, QString> special{{"metallicRoughnessTexture", "gb"},
                                                    {"occlusionTexture", "r"},
                                                    {"specularTexture", "a"},
                                                    {"clearcoatTexture", "r"},
                                                    {"clearcoatRoughnessTexture", "g"},
                                                    {"sheenRoughnessTexture", "a"},
                                                    {"transmissionTexture", "r"},
                                                    {"thicknessTexture", "g"},
                                                    {"iridescenceTexture", "r"},
                                                    {"iridescenceThicknessTexture", "g"},
                                                    {"specularGlossinessTexture", "rgba"},
                                                    {"diffuseTransmissionTexture", "a"}};
    if (slot == "baseColorTexture" || slot == "diffuseTexture")
        return material.alphaMode == AlphaMode::Opaque ? "rgb" : "rgba";
    const auto found = special.find(slot);
    return found == special.end() ? "rgb" : found->second;
}

/// A channel that nothing reads repeats one that is read, as grey costs an encoder least. Returns whether any alpha is
/// left.
bool dropUnreadChannels(QImage &image, const std::array<bool, 4> &read) {
    const int stand = read[1] ? 1 : read[0] ? 0 : read[2] ? 2 : -1;
    bool hasAlpha = false;
    for (uchar *texel = image.bits(), *end = texel + image.sizeInBytes(); texel != end; texel += 4) {
        for (int channel = 0; channel < 3; ++channel) {
            if (!read[channel])
                texel[channel] = stand < 0 ? 255 : texel[stand];
        }
        if (!read[3])
            texel[3] = 255;
        hasAlpha |= texel[3] != 255;
    }
    return hasAlpha;
}

Bytes encodeWebp(const QImage &image, int quality) {
    constexpr int mostTexelsForBestEffort = 512 * 512;
    WebPConfig config;
    WebPPicture picture;
    if (!WebPConfigInit(&config) || !WebPPictureInit(&picture))
        return {};
    config.lossless = quality == ImageRecipe::lossless;
    // For a lossless image these two are the effort.
    config.quality = config.lossless ? 40 : float(quality);
    config.method = config.lossless                                                                                 ? 3
                    : qint64(image.width()) * image.height() <= mostTexelsForBestEffort && !image.hasAlphaChannel() ? 6
                                                                                                                    : 4;
    config.use_sharp_yuv = 1;
    // Filtering blends in the colours of clear texels.
    config.exact = 1;

    WebPMemoryWriter writer;
    WebPMemoryWriterInit(&writer);
    const auto release = qScopeGuard([&] {
        WebPPictureFree(&picture);
        WebPMemoryWriterClear(&writer);
    });
    picture.use_argb = 1;
    picture.width = image.width();
    picture.height = image.height();
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = &writer;
    if (!WebPPictureImportRGBA(&picture, image.constBits(), int(image.bytesPerLine())) ||
        !WebPEncode(&config, &picture))
        return {};
    return Bytes(QByteArray(reinterpret_cast<const char *>(writer.mem), qsizetype(writer.size)));
}

Bytes encodePlain(const QImage &image, int quality) {
    const bool isPng = image.hasAlphaChannel() || quality == ImageRecipe::lossless;
    QBuffer buffer;
    QImageWriter writer(&buffer, isPng ? "png" : "jpeg");
    writer.setQuality(isPng ? -1 : quality);
    writer.setOptimizedWrite(true);
    const QImage stored = image.hasAlphaChannel() ? image : image.convertToFormat(QImage::Format_RGB888);
    return writer.write(stored) ? Bytes(buffer.data()) : Bytes();
}

} // namespace

std::vector<ImageRole> imageRoles(const Asset &asset, const Studio &studio) {
    std::vector<ImageRole> roles(asset.images.size());
    for (const Material &material : asset.materials) {
        forEachTexture(material, [&](const QString &slot, const TextureRef &reference, bool isCustom) {
            ImageRole &role = roles[imageOf(reference, asset)];
            for (const QChar channel : isCustom ? "rgba" : channelsOf(slot, material))
                role.channels[QStringView(u"rgba").indexOf(channel)] = true;
            role.srgb |= !isCustom && std::ranges::any_of(pbrTextures(), [&](const PbrTexture &model) {
                return model.srgb && slot == model.name;
            });
            role.exact |= asset.textures[reference.texture].sampler.magFilter == Filter::Nearest ||
                          (isCustom && !studio.draws(std::get<CustomShading>(material.shading).type));
        });
    }
    for (ImageRole &role : roles) {
        if (std::ranges::count(role.channels, true) == 0)
            role = {{true, true, true, true}, false, true};
    }
    return roles;
}

Bytes encodeImage(const QImage &pixels, const ImageRole &role, const ImageRecipe &recipe, bool plain) {
    const QImage source =
        pixels.format() == QImage::Format_RGBX8888 ? pixels : pixels.convertToFormat(QImage::Format_RGBA8888);
    Bytes texels(reinterpret_cast<const char *>(source.constBits()), size_t(source.sizeInBytes()), nullptr);
    QSize size = source.size();
    for (int i = 0; i < recipe.halvings; ++i, size = halfOf(size))
        texels = halvedTexels(texels, size, role.srgb);
    QImage image =
        QImage(reinterpret_cast<const uchar *>(texels.data()), size.width(), size.height(), QImage::Format_RGBA8888)
            .copy();
    if (image.isNull())
        throw std::bad_alloc();
    if (!dropUnreadChannels(image, role.channels))
        image.reinterpretAsFormat(QImage::Format_RGBX8888);
    return plain ? encodePlain(image, recipe.quality) : encodeWebp(image, recipe.quality);
}

} // namespace Vitrine::Pipeline
