#include "Decoders.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QtEndian>

#include <stb_image.h>

#include <algorithm>
#include <cstring>

namespace Vitrine {
namespace {

/// Feeds stb, which does not notice when its input runs out, and can loop for ever on the zeros that it then makes up.
struct StbSource {
    const Bytes &encoded;
    size_t offset = 0;
    bool overrun = false;

    static int read(void *user, char *out, int count) {
        auto &source = *static_cast<StbSource *>(user);
        const Bytes part = source.encoded.slice(source.offset, count);
        source.offset += part.size();
        if (!part.empty()) {
            std::memcpy(out, part.data(), part.size());
            return int(part.size());
        }
        source.overrun |= count > 0;
        std::memset(out, 0xFE, count);
        return count;
    }
    static void skip(void *user, int count) { static_cast<StbSource *>(user)->offset += count; }
    static int atEnd(void *user) {
        const auto &source = *static_cast<StbSource *>(user);
        return source.offset >= source.encoded.size();
    }
};

/// A TGA has no signature. Its second and third bytes tell whether it has a palette, and its kind of pixels.
bool looksLikeTga(const QByteArray &data) {
    constexpr int runLengthFlag = 8;
    constexpr int headerSize = 18;
    const int kind = data.size() > headerSize ? data[2] & ~runLengthFlag : 0;
    return kind >= 1 && kind <= 3 && data[1] == char(kind == 1);
}

/// Qt leaves the rows that a BMP lacks as they are, and reports success.
bool isShortBmp(const QByteArray &data, QSize size) {
    enum Offset { FileSize = 2, Pixels = 10, BitCount = 28, HeaderEnd = 30 };
    if (data.size() < HeaderEnd)
        return true;
    const qint64 rowBytes = (qint64(size.width()) * qFromLittleEndian<quint16>(data.data() + BitCount) + 31) / 32 * 4;
    return data.size() < qFromLittleEndian<quint32>(data.data() + FileSize) &&
           data.size() < qFromLittleEndian<quint32>(data.data() + Pixels) + rowBytes * size.height();
}

/// Most writers put its directory last.
bool isShortTiff(const Bytes &encoded) {
    const auto directory = numberAt<quint32>(encoded, 4);
    const bool isBigTiff = encoded.data()[2] == '+' || encoded.data()[3] == '+';
    return !isBigTiff && (encoded.data()[0] == 'M' ? qbswap(directory) : directory) >= encoded.size();
}

} // namespace

DecodedImage decodeWithStb(const Bytes &encoded) {
    const QByteArray data = encoded.rawArray();
    const bool radiance = data.startsWith("#?");
    QSize size;
    int channels = 0;
    if (!(radiance || data.startsWith("8BPS") || data.startsWith("GIF8") || data.startsWith("\xFF\xD8") ||
          looksLikeTga(data)))
        throw DecodingError{
            "it is not a PNG, JPEG, WebP, AVIF, KTX2, DDS, TGA, BMP, GIF, TIFF, PSD, PNM, OpenEXR or Radiance file"};
    if (!stbi_info_from_memory(reinterpret_cast<const stbi_uc *>(data.constData()),
                               int(std::min<qsizetype>(data.size(), INT_MAX)), &size.rwidth(), &size.rheight(),
                               &channels))
        throw DecodingError{damagedHeader};
    checkPlausible(size, encoded, data.startsWith("GIF8") ? 8192 : 512);
    checkFitsInMemory(size);

    const stbi_io_callbacks callbacks{StbSource::read, StbSource::skip, StbSource::atEnd};
    StbSource source{encoded};
    void *pixels = nullptr;
    if (radiance)
        pixels = stbi_loadf_from_callbacks(&callbacks, &source, &size.rwidth(), &size.rheight(), nullptr, 4);
    else
        pixels = stbi_load_from_callbacks(&callbacks, &source, &size.rwidth(), &size.rheight(), nullptr, 4);
    if (!pixels || source.overrun) {
        stbi_image_free(pixels);
        throw DecodingError{source.overrun ? cutShort : stbi_failure_reason()};
    }
    return fitted({static_cast<uchar *>(pixels), size.width(), size.height(),
                   radiance ? QImage::Format_RGBA32FPx4 : eightBitFormat(channels % 2 == 0), stbi_image_free, pixels});
}

std::optional<DecodedImage> decodeWithQt(const Bytes &encoded) {
    QByteArray data = encoded.rawArray();
    // Naming the format keeps every other plugin, some of which need a GUI application, away from the data.
    static const std::map<QByteArray, QByteArray> formats{{"BM", "bmp"}, {"II", "tiff"}, {"MM", "tiff"},
                                                          {"P1", "pbm"}, {"P2", "pgm"},  {"P3", "ppm"},
                                                          {"P4", "pbm"}, {"P5", "pgm"},  {"P6", "ppm"}};
    const auto format = formats.find(data.left(2));
    if (format == formats.end())
        return std::nullopt;
    if (format->second == "tiff" && isShortTiff(encoded))
        throw DecodingError{cutShort};
    QBuffer buffer(&data);
    QImageReader reader(&buffer, format->second);
    reader.setAutoDetectImageFormat(false);
    const QSize size = reader.size();
    if (size.isEmpty())
        throw DecodingError{damagedHeader};
    checkPlausible(size, encoded, format->second == "bmp" ? 128 : 8192);
    if (format->second == "bmp" && isShortBmp(data, size))
        throw DecodingError{cutShort};
    checkFitsInMemory(size);
    // Qt reads into an image that is already of the right size and format, whatever its own allocation limit is.
    QImage image(size, reader.imageFormat());
    if (!reader.read(&image))
        throw DecodingError{buffer.atEnd() ? cutShort : reader.errorString()};
    image.convertTo(eightBitFormat(image.hasAlphaChannel()));
    image.setColorSpace({});
    return fitted(std::move(image));
}

} // namespace Vitrine
