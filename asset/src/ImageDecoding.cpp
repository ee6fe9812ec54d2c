#include <Vitrine/ImageDecoding.h>

#include "images/Decoders.h"

#include <Asset/ImageKinds.h>

namespace Vitrine {
namespace {

DecodedImage decode(const Bytes &encoded, const std::stop_token &stop) {
    switch (imageKindOf(encoded)) {
    case ImageKind::Png:
        return decodePng(encoded, stop);
    case ImageKind::Jpeg:
        return decodeJpeg(encoded, stop);
    case ImageKind::Webp:
        return decodeWebp(encoded);
    case ImageKind::Avif:
        return decodeAvif(encoded);
    case ImageKind::Ktx2:
        return decodeKtx2(encoded);
    case ImageKind::Dds:
        return decodeDds(encoded);
    case ImageKind::OpenExr:
        return decodeOpenExr(encoded);
    default:
        std::optional<DecodedImage> decoded = decodeWithQt(encoded);
        return decoded ? std::move(*decoded) : decodeWithStb(encoded);
    }
}

QString describe(QSize size) {
    return QString("%1 x %2").arg(size.width()).arg(size.height());
}

} // namespace

ImageKind imageKindOf(const Bytes &encoded) {
    struct Signature {
        ImageKind kind;
        size_t offset;
        std::string_view text;
    };
    using enum ImageKind;
    constexpr std::array<Signature, 8> signatures{{{Png, 0, "\x89PNG"},
                                                   {Jpeg, 0, "\xFF\xD8"},
                                                   {Webp, 8, "WEBP"},
                                                   {Avif, 4, "ftyp"},
                                                   {Ktx2, 0, "\xABKTX 20"},
                                                   {Dds, 0, "DDS "},
                                                   {Radiance, 0, "#?"},
                                                   {OpenExr, 0, "v/1\x01"}}};
    for (const auto &[kind, offset, text] : signatures) {
        if (const Bytes found = encoded.slice(offset, text.size());
            std::string_view(found.data(), found.size()) == text)
            return kind;
    }
    return Other;
}

QString whyNotRead(const Bytes &encoded) {
    try {
        if (imageKindOf(encoded) == ImageKind::Dds)
            checkDdsHeader(encoded);
        else if (imageKindOf(encoded) == ImageKind::Ktx2)
            checkKtx2Header(encoded);
    } catch (const DecodingError &failure) {
        return failure.isOfOtherKind ? failure.cause : QString();
    }
    return {};
}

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
