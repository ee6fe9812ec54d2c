#include "StoredImage.h"

#include <Vitrine/ImageDecoding.h>

#include <QBuffer>

namespace Vitrine::Writing {

QImage pixelsOf(Image image) {
    if (image.pixels.isNull() && !image.encoded.empty())
        std::ignore = decodeImage(image);
    return image.pixels;
}

StoredImage store(const Image &image, ImageKinds kinds) {
    const QImage pixels = pixelsOf(image);
    if (pixels.isNull())
        return {};
    const auto *const format =
        std::ranges::find(Gltf::imageFormats, imageKindOf(image.encoded), &Gltf::ImageFormat::kind);
    if (format != Gltf::imageFormats.end() && (!format->extension || kinds == ImageKinds::WithExtensions))
        return {QByteArray(image.encoded.data(), qsizetype(image.encoded.size())), *format, true};
    QBuffer buffer;
    pixels.convertToFormat(pixels.hasAlphaChannel() ? QImage::Format_RGBA8888 : QImage::Format_RGB888)
        .save(&buffer, "png");
    return {buffer.data()};
}

} // namespace Vitrine::Writing
