#include "StoredImage.h"

#include <Vitrine/ImageDecoding.h>

#include <QBuffer>

namespace Vitrine::Writing {

QImage pixelsOf(Image image) {
    if (image.pixels.isNull() && !image.encoded.empty())
        std::ignore = decodeImage(image);
    return image.pixels;
}

StoredImage store(const Image &image) {
    const QImage pixels = pixelsOf(image);
    if (pixels.isNull())
        return {};
    const QByteArray encoded = image.encoded.rawArray();
    const bool jpeg = encoded.startsWith("\xFF\xD8\xFF");
    if (jpeg || encoded.startsWith("\x89PNG"))
        return {QByteArray(encoded.constData(), encoded.size()), jpeg, true};
    QBuffer buffer;
    pixels.convertToFormat(pixels.hasAlphaChannel() ? QImage::Format_RGBA8888 : QImage::Format_RGB888)
        .save(&buffer, "png");
    return {buffer.data()};
}

} // namespace Vitrine::Writing
