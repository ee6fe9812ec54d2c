#include "Pixels.h"

#include <Vitrine/ImageDecoding.h>

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QScopeGuard>
#include <QtEndian>

#include <png.h>

using namespace Vitrine;
using Test::colorAt;

namespace {

const QColor left(200, 40, 10);
const QColor right(10, 90, 220);

QImage halves(QSize size = {32, 16}, QImage::Format format = QImage::Format_RGB32, const QColor &second = right) {
    QImage image(2, 1, QImage::Format_ARGB32);
    image.setPixelColor(0, 0, left);
    image.setPixelColor(1, 0, second);
    return image.scaled(size).convertToFormat(format);
}

QByteArray encode(const QImage &image, const char *format) {
    QBuffer buffer;
    image.save(&buffer, format, qstrcmp(format, "png") == 0 ? -1 : 100);
    return buffer.data();
}

/// One bit a pixel, black on the left and white on the right.
QByteArray bilevelPng(int width, int height, int interlace) {
    QByteArray file;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(
        png, &file,
        [](png_structp png, png_bytep data, size_t size) {
            static_cast<QByteArray *>(png_get_io_ptr(png))->append(reinterpret_cast<char *>(data), qsizetype(size));
        },
        nullptr);
    png_set_IHDR(png, info, width, height, 1, PNG_COLOR_TYPE_GRAY, interlace, 0, 0);
    png_write_info(png, info);
    std::vector<uchar> row((width + 7) / 8, 0xFF);
    std::fill_n(row.begin(), row.size() / 2, 0);
    std::vector<png_bytep> rows(height, row.data());
    png_write_image(png, rows.data());
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return file;
}

QByteArray tga(int kind, int bits, const char *hexPixels, quint16 width = 2, quint16 height = 1) {
    QByteArray header(18, 0);
    header[2] = char(kind);
    qToLittleEndian(width, header.data() + 12);
    qToLittleEndian(height, header.data() + 14);
    header[16] = char(bits);
    return header + QByteArray::fromHex(hexPixels);
}

QByteArray dds(const QByteArray &pixelFormat, const char *hexPixels, int width, int height) {
    QByteArray header = QByteArray("DDS ").leftJustified(128, 0);
    qToLittleEndian(height, header.data() + 12);
    qToLittleEndian(width, header.data() + 16);
    return header.replace(80, pixelFormat.size(), pixelFormat) + QByteArray::fromHex(hexPixels);
}

const QByteArray radianceHeader = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n";
const QByteArray radiance = radianceHeader + "-Y 1 +X 8\n" + QByteArray::fromHex("02020008 8880 8840 8820 8883");

struct Decoded {
    QImage pixels;
    QString message;
};

Decoded decode(const QByteArray &file, const std::stop_token &stop = {}) {
    Image image;
    image.encoded = Bytes::fromVector(std::vector<char>(file.begin(), file.end()));
    const Diagnostics diagnostics = decodeImage(image, stop);
    return {image.pixels, diagnostics.empty() ? QString() : diagnostics.front().cause};
}

} // namespace

class ImageDecodingTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachFormat_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QColor>("first");
        QTest::addColumn<QColor>("second");
        for (const char *format : {"png", "jpg", "bmp", "tiff", "webp", "ppm"})
            QTest::newRow(format) << encode(halves(), format) << left << right;
        const QColor veil(10, 90, 220, 100);
        for (const char *format : {"png", "tiff", "webp"})
            QTest::addRow("%s with alpha", format)
                << encode(halves({32, 16}, QImage::Format_ARGB32, veil), format) << left << veil;
        QTest::newRow("16 bits") << encode(halves({32, 16}, QImage::Format_RGBA64, veil), "png") << left << veil;
        QTest::newRow("palette") << encode(halves().convertToFormat(QImage::Format_Indexed8, {left.rgb(), right.rgb()}),
                                           "png")
                                 << left << right;
        QImage grey(8, 8, QImage::Format_Grayscale8);
        grey.fill(77);
        grey.setColorSpace(QColorSpace::SRgbLinear);
        const QByteArray profiled = encode(grey.convertToFormat(QImage::Format_RGB32), "png");
        QTest::newRow("grey jpg") << encode(grey, "jpg") << QColor(77, 77, 77) << QColor(77, 77, 77);
        QTest::newRow("grey with a profile") << profiled << QColor(77, 77, 77) << QColor(77, 77, 77);
        QTest::newRow("interlaced") << bilevelPng(32, 3, PNG_INTERLACE_ADAM7) << QColor(Qt::black) << QColor(Qt::white);
        QTest::newRow("tga") << tga(2, 24, "0a28c8 dc5a0a") << left << right;
        QTest::newRow("tga in runs") << tga(10, 32, "800a28c8ff 80dc5a0a64") << left << veil;
        QTest::newRow("dxt1") << dds(QByteArray::fromHex("04000000") + "DXT1", "00f8 1f00 50505050", 4, 4)
                              << QColor(Qt::red) << QColor(Qt::blue);
        QTest::newRow("plain dds") << dds(QByteArray::fromHex("40000000 00000000 18000000 0000ff00 00ff0000 ff000000"),
                                          "0a28c8 dc5a0a", 2, 1)
                                   << left << right;
    }
    void readsEachFormat() {
        QFETCH(QByteArray, file);
        QFETCH(QColor, first);
        QFETCH(QColor, second);
        const Decoded decoded = decode(file);
        QCOMPARE(decoded.message, "");
        QVERIFY(decoded.pixels.format() == QImage::Format_RGBA8888 ||
                decoded.pixels.format() == QImage::Format_RGBX8888);
        COMPARE_COLOR(colorAt(decoded.pixels, 0.2), first, 2);
        COMPARE_COLOR(colorAt(decoded.pixels, 0.8), second, 2);
    }

    void everyTruncationIsRightOrReported_data() {
        readsEachFormat_data();
        QTest::newRow("hdr") << radiance << QColor() << QColor();
    }
    void everyTruncationIsRightOrReported() {
        QFETCH(QByteArray, file);
        if (QByteArray(QTest::currentDataTag()).startsWith("tiff"))
            return; // libtiff prints a line for each.
        const QImage whole = decode(file).pixels;
        for (qsizetype size = 0; size < file.size(); ++size) {
            const Decoded decoded = decode(file.left(size));
            QVERIFY2(decoded.pixels.isNull() ? !decoded.message.isEmpty() : decoded.pixels == whole,
                     qPrintable(QString::number(size)));
        }
    }

    void radianceKeepsItsRange() {
        const QImage pixels = decode(radiance).pixels;
        QCOMPARE(pixels.format(), QImage::Format_RGBA32FPx4);
        QCOMPARE(reinterpret_cast<const glm::vec4 *>(pixels.constBits())[7], glm::vec4(4, 2, 1, 1));
    }

    void scalesDown_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("stored");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QColor>("second");
        QTest::newRow("widest png") << encode(halves({65535, 8}), "png") << "65535 x 8" << QSize(16384, 2) << right;
        QTest::newRow("tallest png") << bilevelPng(64, 65535, 0) << "64 x 65535" << QSize(16, 16384)
                                     << QColor(Qt::white);
        QTest::newRow("interlaced") << bilevelPng(65535, 8, 1) << "65535 x 8" << QSize(16384, 2) << QColor(Qt::white);
        QTest::newRow("many pixels") << bilevelPng(9000, 9000, 0) << "9000 x 9000" << QSize(8192, 8192)
                                     << QColor(Qt::white);
        QTest::newRow("jpg") << encode(halves({40000, 16}), "jpg") << "40000 x 16" << QSize(16384, 6) << right;
        QTest::newRow("bmp") << encode(halves({20000, 5}), "bmp") << "20000 x 5" << QSize(16384, 4) << right;
        // Two rows of blocks are read as one, of a width that libjpeg does not write.
        QByteArray widest = encode(halves({32768, 32}, QImage::Format_RGB32, left), "jpg");
        widest.replace(widest.indexOf("\xFF\xC0") + 5, 4, QByteArray::fromHex("0010 ffff"));
        QTest::newRow("widest jpg") << widest << "65535 x 16" << QSize(16384, 4) << left;
    }
    void scalesDown() {
        QFETCH(QString, stored);
        QFETCH(QByteArray, file);
        QFETCH(QSize, size);
        QFETCH(QColor, second);
        const Decoded decoded = decode(file);
        QCOMPARE(decoded.message, QString("the image has %1 pixels, and is scaled down to %2 x %3")
                                      .arg(stored)
                                      .arg(size.width())
                                      .arg(size.height()));
        QCOMPARE(decoded.pixels.size(), size);
        COMPARE_COLOR(colorAt(decoded.pixels, 0.2), second == Qt::white ? QColor(Qt::black) : left, 2);
        COMPARE_COLOR(decoded.pixels.pixelColor(size.width() - 1, size.height() - 1), second, 2);
    }

    void ignoresQtsAllocationLimit() {
        const auto restore =
            qScopeGuard([limit = QImageReader::allocationLimit()] { QImageReader::setAllocationLimit(limit); });
        QImageReader::setAllocationLimit(1);
        for (const char *format : {"png", "jpg", "bmp", "tiff", "ppm"})
            QVERIFY2(decode(encode(halves({1024, 1024}), format)).message.isEmpty(), format);
        QCOMPARE(QImageReader::allocationLimit(), 1);
    }

    void namesTheFault_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        QTest::newRow("text")
            << QByteArray("version https://git-lfs")
            << "it is not a PNG, JPEG, WebP, AVIF, KTX2, DDS, TGA, BMP, GIF, TIFF, PSD, PNM, OpenEXR or Radiance file";
        QTest::newRow("png")
            << bilevelPng(65535, 64, 0).left(60)
            << "the file is cut short: its header claims 65535 x 64 pixels, which 60 bytes cannot hold";
        QTest::newRow("tga")
            << tga(10, 24, "ff000000", 16000, 16000)
            << "the file is cut short: its header claims 16000 x 16000 pixels, which 22 bytes cannot hold";
        QTest::newRow("hdr")
            << radianceHeader + "-Y 9000 +X 9000\n\1\1\1\1"
            << "the file is cut short: its header claims 9000 x 9000 pixels, which 55 bytes cannot hold";
        QTest::newRow("short jpg") << encode(halves({256, 256}), "jpg").chopped(200) << "the file is cut short";
    }
    void namesTheFault() {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        QCOMPARE(decode(file).message, "cannot decode the image: " + cause);
    }

    void stopsWhenAsked() {
        std::stop_source source;
        source.request_stop();
        for (const char *format : {"png", "jpg"}) {
            const Decoded decoded = decode(encode(halves(), format), source.get_token());
            QVERIFY(decoded.pixels.isNull());
            QCOMPARE(decoded.message, "");
        }
    }
};

QTEST_GUILESS_MAIN(ImageDecodingTest)
#include "ImageDecodingTest.moc"
