#include "Decoders.h"

#include <array>
#include <csetjmp>
#include <cstdio>

#include <jpeglib.h>

// Second, as it numbers its codes by the version that jpeglib.h defines.
#include <jerror.h>

namespace Vitrine {
namespace {

/// A progressive image is held whole, as coefficients, while it is read.
constexpr long maxWorkingMemory = 2L << 30;
/// Real files have about ten. Each goes over the whole image, however few bytes it has.
constexpr int maxScans = 200;
/// A block of 8 x 8 pixels takes a bit at the least.
constexpr double maxPixelsPerByte = 64 * 8;

/// libjpeg leaves by longjmp at a fault, so all that has a destructor is a member, and none is a local of read().
class JpegReader {
public:
    JpegReader(const Bytes &encoded, const std::stop_token &stop) : m_encoded(encoded), m_stop(stop) {
        m_jpeg.err = jpeg_std_error(&m_errors);
        m_jpeg.client_data = this;
        m_errors.error_exit = onError;
        m_errors.emit_message = onMessage;
        m_progress.progress_monitor = onProgress;
    }
    ~JpegReader() { jpeg_destroy_decompress(&m_jpeg); }
    Q_DISABLE_COPY_MOVE(JpegReader)

    DecodedImage read() {
        if (setjmp(m_escape)) {
            // libjpeg stops a little short of the format's 65535 pixels a side.
            if (m_errors.msg_code == JERR_IMAGE_TOO_BIG)
                return decodeWithStb(m_encoded);
            throw DecodingError{m_failure};
        }
        readHeader();
        readRows();
        return {m_sink->takeImage(), m_size};
    }

private:
    static JpegReader &self(j_common_ptr jpeg) { return *static_cast<JpegReader *>(jpeg->client_data); }

    [[noreturn]] void fail(const char *cause) {
        m_failure = cause;
        std::longjmp(m_escape, 1);
    }

    static void onError(j_common_ptr jpeg) {
        if (jpeg->err->msg_code == JERR_NO_BACKING_STORE)
            self(jpeg).fail("as a progressive JPEG it needs more than 2 GiB to read; save it as a baseline JPEG");
        std::array<char, JMSG_LENGTH_MAX> message{};
        jpeg->err->format_message(jpeg, message.data());
        self(jpeg).fail(message.data());
    }

    /// Where data runs out, libjpeg would go on and make the rest grey. A missing end marker alone does no harm.
    static void onMessage(j_common_ptr jpeg, int level) {
        if (level < 0 && jpeg->err->msg_code == JWRN_HIT_MARKER)
            self(jpeg).fail(cutShort);
    }

    static void onProgress(j_common_ptr jpeg) {
        if (self(jpeg).m_jpeg.input_scan_number > maxScans || self(jpeg).m_stop.stop_requested())
            self(jpeg).fail("it has too many progressive scans");
    }

    void readHeader() {
        jpeg_create_decompress(&m_jpeg);
        m_jpeg.progress = &m_progress;
        m_jpeg.mem->max_memory_to_use = maxWorkingMemory;
        jpeg_mem_src(&m_jpeg, reinterpret_cast<const uchar *>(m_encoded.data()), m_encoded.size());
        jpeg_read_header(&m_jpeg, TRUE);
        m_size = QSize(int(m_jpeg.image_width), int(m_jpeg.image_height));
        checkPlausible(m_size, m_encoded, maxPixelsPerByte);
        if (m_jpeg.out_color_space != JCS_CMYK)
            m_jpeg.out_color_space = JCS_EXT_RGBA;
    }

    void readRows() {
        const QSize target = fittedSize(m_size);
        // The decoder halves an image up to three times for less than it costs to decode it whole.
        int divisor = 8;
        while (m_size.width() / divisor < target.width() || m_size.height() / divisor < target.height())
            divisor /= 2;
        m_jpeg.scale_denom = divisor;
        jpeg_start_decompress(&m_jpeg);
        m_sink.emplace(QSize(int(m_jpeg.output_width), int(m_jpeg.output_height)), target, eightBitFormat(false));
        while (m_jpeg.output_scanline < m_jpeg.output_height) {
            uchar *row = m_sink->row();
            jpeg_read_scanlines(&m_jpeg, &row, 1);
            if (m_jpeg.out_color_space == JCS_CMYK)
                convertInks(row);
            m_sink->finishRow();
        }
    }

    /// Inks are stored inverted, as Photoshop began it: 255 is none.
    void convertInks(uchar *pixel) const {
        for (JDIMENSION x = 0; x < m_jpeg.output_width; ++x, pixel += 4) {
            for (int c = 0; c < 3; ++c)
                pixel[c] = uchar(pixel[c] * pixel[3] / 255);
            pixel[3] = 255;
        }
    }

    const Bytes &m_encoded;
    const std::stop_token &m_stop;
    jpeg_decompress_struct m_jpeg{};
    jpeg_error_mgr m_errors{};
    jpeg_progress_mgr m_progress{};
    std::jmp_buf m_escape{};
    QString m_failure;
    QSize m_size;
    std::optional<RowSink> m_sink;
};

} // namespace

DecodedImage decodeJpeg(const Bytes &encoded, const std::stop_token &stop) {
    return JpegReader(encoded, stop).read();
}

} // namespace Vitrine
