#pragma once

#include <Vitrine/ImageDecoding.h>

#include <QtEndian>

namespace Vitrine {

struct DecodingError {
    QString cause;
    bool isOfOtherKind = false; ///< The file may be sound, but holds what is not read.
};

struct DecodedImage {
    QImage pixels;    ///< In one of decodeImage()'s formats, and at most fittedSize().
    QSize storedSize; ///< As the file has it.
};

inline constexpr auto cutShort = "the file is cut short";
inline constexpr auto damagedHeader = "its header is damaged";

/// A little-endian field of a header.
template <typename T>
[[nodiscard]] T numberAt(const Bytes &encoded, size_t offset) {
    if (encoded.slice(offset, sizeof(T)).size() < sizeof(T))
        throw DecodingError{cutShort};
    return qFromLittleEndian<T>(encoded.data() + offset);
}

// Each throws DecodingError.
// PNG and JPEG may have 65535 pixels a side. Qt would need them whole in memory, so these two scale rows as they come.
[[nodiscard]] DecodedImage decodePng(const Bytes &encoded, const std::stop_token &stop);
[[nodiscard]] DecodedImage decodeJpeg(const Bytes &encoded, const std::stop_token &stop);
[[nodiscard]] DecodedImage decodeDds(const Bytes &encoded);
[[nodiscard]] DecodedImage decodeKtx2(const Bytes &encoded);
[[nodiscard]] DecodedImage decodeWebp(const Bytes &encoded);
[[nodiscard]] DecodedImage decodeAvif(const Bytes &encoded);
[[nodiscard]] DecodedImage decodeOpenExr(const Bytes &encoded);
/// TGA, GIF, PSD and Radiance.
[[nodiscard]] DecodedImage decodeWithStb(const Bytes &encoded);
/// Empty if the format is not one that is left to Qt: BMP, TIFF or PNM.
[[nodiscard]] std::optional<DecodedImage> decodeWithQt(const Bytes &encoded);

// These read only the header.
void checkDdsHeader(const Bytes &encoded);
void checkKtx2Header(const Bytes &encoded);

/// The largest size of the same shape within the limits.
[[nodiscard]] QSize fittedSize(QSize size);

/// Refuses a header that claims more pixels than the format could pack into the file.
void checkPlausible(QSize size, const Bytes &encoded, double maxPixelsPerByte);
/// Refuses an image too large for a decoder that needs all of it in memory.
void checkFitsInMemory(QSize size);

[[nodiscard]] QImage allocateImage(QSize size, QImage::Format format);
[[nodiscard]] inline QImage::Format eightBitFormat(bool alpha) {
    return alpha ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888;
}

/// Takes an image row by row from the top, and averages it down to `target` as it comes.
/// Where the sizes are equal, rows are written in place.
class RowSink {
public:
    RowSink(QSize source, QSize target, QImage::Format format);

    /// Where to write the next row.
    [[nodiscard]] uchar *row();
    void finishRow();
    [[nodiscard]] QImage takeImage() { return std::move(m_image); }

private:
    template <typename Component>
    void accumulate();

    QSize m_source;
    QImage m_image;
    std::vector<float> m_row; ///< Storage for a row of either component type.
    std::vector<float> m_sums;
    std::vector<int> m_firstColumns; ///< Of the source, for each target column and for the end.
    int m_sourceRow = 0;
    int m_targetRow = 0;
    int m_rowsSummed = 0;
};

/// A whole image in one of decodeImage()'s formats, scaled down if it is past the limits.
[[nodiscard]] DecodedImage fitted(QImage image);

} // namespace Vitrine
