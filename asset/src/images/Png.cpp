#include "Decoders.h"

#include <png.h>

#include <cstring>

namespace Vitrine {
namespace {

/// Deflate packs at most 1032 bytes into one.
constexpr double maxBitsPerByte = 1032 * 8;
constexpr int bytesPerPixel = 4;

/// libpng leaves by longjmp at a fault, so all that has a destructor is a member, and none is a local of read().
class PngReader {
public:
    PngReader(const Bytes &encoded, const std::stop_token &stop)
        : m_encoded(encoded), m_stop(stop),
          m_png(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, const char *) {})),
          m_info(png_create_info_struct(m_png)) {}
    ~PngReader() { png_destroy_read_struct(&m_png, &m_info, nullptr); }
    Q_DISABLE_COPY_MOVE(PngReader)

    DecodedImage read() {
        if (!m_info)
            throw std::bad_alloc();
        if (setjmp(png_jmpbuf(m_png)))
            throw DecodingError{m_failure};
        readHeader();
        if (png_get_interlace_type(m_png, m_info) == PNG_INTERLACE_NONE)
            readRows();
        else
            readPasses();
        return {std::move(m_pixels), m_size};
    }

private:
    static void fail(png_structp png, const char *message) {
        static_cast<PngReader *>(png_get_error_ptr(png))->m_failure = message;
        png_longjmp(png, 1);
    }

    static void supply(png_structp png, png_bytep out, size_t count) {
        auto *reader = static_cast<PngReader *>(png_get_io_ptr(png));
        if (count > reader->m_encoded.size() - reader->m_offset || reader->m_stop.stop_requested())
            png_error(png, cutShort);
        std::memcpy(out, reader->m_encoded.data() + reader->m_offset, count);
        reader->m_offset += count;
    }

    void readHeader() {
        png_set_read_fn(m_png, this, supply);
        // Skips profiles, text and all else that is not pixels, palette or transparency.
        png_set_keep_unknown_chunks(m_png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_read_info(m_png, m_info);
        m_size = QSize(int(png_get_image_width(m_png, m_info)), int(png_get_image_height(m_png, m_info)));
        checkPlausible(m_size, m_encoded,
                       maxBitsPerByte / png_get_bit_depth(m_png, m_info) / png_get_channels(m_png, m_info));
        m_format = eightBitFormat((png_get_color_type(m_png, m_info) & PNG_COLOR_MASK_ALPHA) ||
                                  png_get_valid(m_png, m_info, PNG_INFO_tRNS));
        png_set_expand(m_png);
        png_set_scale_16(m_png);
        png_set_gray_to_rgb(m_png);
        png_set_filler(m_png, 0xFF, PNG_FILLER_AFTER);
        png_read_update_info(m_png, m_info);
    }

    void readRows() {
        m_sink.emplace(m_size, fittedSize(m_size), m_format);
        for (int y = 0; y < m_size.height(); ++y) {
            png_read_row(m_png, m_sink->row(), nullptr);
            m_sink->finishRow();
        }
        m_pixels = m_sink->takeImage();
    }

    /// Interlaced pixels come in no order that can be averaged in little memory, so scaling picks one of each block.
    void readPasses() {
        const QSize target = fittedSize(m_size);
        m_pixels = allocateImage(target, m_format);
        m_row.resize(size_t(m_size.width()) * bytesPerPixel);
        for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
            const qint64 columns = PNG_PASS_COLS(m_size.width(), pass);
            const qint64 rows = columns > 0 ? PNG_PASS_ROWS(m_size.height(), pass) : 0;
            for (qint64 row = 0; row < rows; ++row) {
                png_read_row(m_png, m_row.data(), nullptr);
                uchar *out =
                    m_pixels.scanLine(int(PNG_ROW_FROM_PASS_ROW(row, pass) * target.height() / m_size.height()));
                for (qint64 column = 0; column < columns; ++column) {
                    const qint64 x = PNG_COL_FROM_PASS_COL(column, pass) * target.width() / m_size.width();
                    std::memcpy(out + x * bytesPerPixel, &m_row[column * bytesPerPixel], bytesPerPixel);
                }
            }
        }
    }

    const Bytes &m_encoded;
    const std::stop_token &m_stop;
    size_t m_offset = 0;
    QString m_failure;
    png_structp m_png;
    png_infop m_info;
    QSize m_size;
    QImage::Format m_format = QImage::Format_Invalid;
    std::optional<RowSink> m_sink;
    std::vector<uchar> m_row;
    QImage m_pixels;
};

} // namespace

DecodedImage decodePng(const Bytes &encoded, const std::stop_token &stop) {
    return PngReader(encoded, stop).read();
}

} // namespace Vitrine
