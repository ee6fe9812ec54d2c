#include <Vitrine/ImageDecoding.h>

#include "images/Decoders.h"

namespace Vitrine {
namespace {

DecodedImage decode(const Bytes &encoded, const std::stop_token &stop) {
    const QByteArray data = encoded.rawArray();
    if (data.startsWith("\x89PNG"))
        return decodePng(encoded, stop);
    if (data.startsWith("\xFF\xD8"))
        return decodeJpeg(encoded, stop);
    if (data.startsWith("DDS "))
        return decodeDds(encoded);
    std::optional<DecodedImage> decoded = decodeWithQt(encoded);
    return decoded ? std::move(*decoded) : decodeWithStb(encoded);
}

QString describe(QSize size) {
    return QString("%1 x %2").arg(size.width()).arg(size.height());
}

} // namespace

Diagnostics decodeImage(Image &image, const std::stop_token &stop) {
    const QString name = image.path.isEmpty() ? QString("the image") : QString("the image \"%1\"").arg(image.path);
    image.pixels = {};
    try {
        DecodedImage decoded = decode(image.encoded, stop);
        image.pixels = std::move(decoded.pixels);
        if (image.pixels.size() == decoded.storedSize)
            return {};
        return {{Severity::Warning, image.place,
                 QString("%1 has %2 pixels, and is scaled down to %3")
                     .arg(name, describe(decoded.storedSize), describe(image.pixels.size()))}};
    } catch (const DecodingError &failure) {
        if (stop.stop_requested())
            return {};
        return {{Severity::Warning, image.place, QString("cannot decode %1: %2").arg(name, failure.cause)}};
    }
}

} // namespace Vitrine
