#include "Pixels.h"
#include "Scratch.h"

#include <Asset/ImageKinds.h>
#include <Asset/StoredLevels.h>
#include <Vitrine/Files.h>
#include <Vitrine/ImageDecoding.h>

#include <QBuffer>
#include <QCryptographicHash>
#include <QtEndian>

#include <ImfRgbaFile.h>

using namespace Vitrine;
using Test::colorAt;

namespace {

QByteArray contentOf(const QString &path) {
    const Bytes bytes = readFile(path);
    return {bytes.data(), qsizetype(bytes.size())};
}

QByteArray words(const std::vector<quint32> &values) {
    return {reinterpret_cast<const char *>(values.data()), qsizetype(4 * values.size())};
}

/// 4,096 blocks, among which is every mode of UASTC and of BC7.
QByteArray noise() {
    QByteArray bytes(1 << 16, 0);
    quint32 state = 1;
    for (char &byte : bytes) {
        state = state * 1664525 + 1013904223;
        byte = char(state >> 24);
    }
    return bytes;
}

QByteArray ktx2(quint32 format, quint32 side, const QByteArray &texels, quint32 model = 166, quint32 faces = 1) {
    const auto size = quint32(texels.size());
    return "\xABKTX 20\xBB\r\n\x1A\n" +
           words({format, 1, side, side, 0, 0, faces, 1, 0, 104, 44, 0, 0, 0, 0, 0, 0, 148, 0, size, 0, size, 0}) +
           words({44, 0, 40 << 16 | 2, model, 0x303, 16, 0, 3 << 24, 0, 0, ~0U}) + texels;
}

QByteArray dds(quint32 dxgiFormat, quint32 side, const QByteArray &blocks) {
    return "DDS " + words({124, 0x1007, side, side}) + QByteArray(56, 0) + words({32, 4}) + "DX10" + QByteArray(40, 0) +
           words({dxgiFormat, 3, 0, 1, 0}) + blocks;
}

QImage decoded(const QByteArray &file) {
    Image image{.encoded = Bytes(file)};
    std::ignore = decodeImage(image);
    return image.pixels;
}

QString faultOf(const QByteArray &file) {
    Image image{.encoded = Bytes(file)};
    return toText(decodeImage(image)).section("image: ", 1);
}

QByteArray hashOf(const QImage &image) {
    return QCryptographicHash::hash(QByteArrayView(image.constBits(), image.sizeInBytes()), QCryptographicHash::Md5)
        .toHex();
}

} // namespace

/// The hashes are of the pixels that Basis Universal's transcoder gives, and for BC7, Pillow.
class DeviceFormatsTest : public QObject {
    Q_OBJECT

    static QByteArray seed(const QString &name) { return contentOf("../../fuzz/seeds/" + name); }

private slots:
    void decodesEveryLevelExactly_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("hash");
        QTest::newRow("ETC1S") << seed("etc1s.ktx2") << "ce7ac15f6298837bb901592a90b2b255";
        QTest::newRow("ETC1S with alpha") << seed("etc1s-alpha.ktx2") << "e60491974c7d3bf98b51b0f8fe19d0ad";
        QTest::newRow("UASTC with Zstandard") << seed("uastc-zstd.ktx2") << "71dc1d27c92901b706badcb2a05ceb52";
        QTest::newRow("every mode of UASTC") << ktx2(0, 256, noise()) << "c41f6a2b9a6bfb35cb357e39ebf5d6a8";
    }
    void decodesEveryLevelExactly() {
        QFETCH(QByteArray, file);
        QFETCH(QString, hash);
        const StoredLevels levels = StoredLevels::of(Bytes(file)).value();
        const QImage top = decoded(file);
        QCryptographicHash all(QCryptographicHash::Md5);
        all.addData(QByteArrayView(top.constBits(), top.sizeInBytes()));
        for (int level = 1; level < levels.count; ++level)
            all.addData(levels.rgba(level).rawArray());
        QCOMPARE(all.result().toHex(), hash);
    }

    void decodesPlainKtx2() {
        constexpr quint32 bgrSrgb = 36;
        constexpr quint32 redGreen = 16;
        QCOMPARE(colorAt(decoded(ktx2(bgrSrgb, 1, "\1\2\3"))), QColor(3, 2, 1));
        QCOMPARE(colorAt(decoded(ktx2(redGreen, 1, "\1\2"))), QColor(1, 2, 0));
    }

    void decodesEveryModeOfBc7() {
        QByteArray blocks = noise();
        for (qsizetype block = 0; block < blocks.size(); block += 16)
            blocks[block] = char(blocks[block] | 0x80);
        QCOMPARE(hashOf(decoded(dds(98, 256, blocks))), "e7d0620c630f1de5c6ea66cc4fd091f8");
    }

    void decodesOneAndTwoChannels() {
        const QImage grey = decoded(dds(80, 4, QByteArray::fromHex("d246 880000000000")));
        QCOMPARE(grey.pixelColor(0, 0), QColor(210, 210, 210));
        QCOMPARE(grey.pixelColor(1, 0), QColor(70, 70, 70));
        QCOMPARE(grey.pixelColor(2, 0), QColor(190, 190, 190));
        QCOMPARE(colorAt(decoded(dds(83, 4, QByteArray::fromHex("cc00 000000000000 8000 000000000000")))),
                 QColor(204, 128, 229));
    }

    void decodesAvif() {
        const QImage image = decoded(contentOf("data/halves.avif"));
        COMPARE_COLOR(colorAt(image, 0.2), QColor(200, 40, 10), 2);
        COMPARE_COLOR(colorAt(image, 0.8), QColor(10, 90, 220, 128), 2);
    }

    void decodesOpenExr() {
        const Test::Scratch folder;
        const std::array<Imf::Rgba, 2> pixels{{{0.25, 2, 1000}, {1, 0, 0}}};
        {
            Imf::RgbaOutputFile file(qPrintable(folder.path("a.exr")), 2, 1, Imf::WRITE_RGB);
            file.setFrameBuffer(pixels.data(), 1, 2);
            file.writePixels(1);
        }
        const QByteArray file = contentOf(folder.path("a.exr"));
        const QImage image = decoded(file);
        QCOMPARE(image.format(), QImage::Format_RGBA32FPx4);
        QCOMPARE(*reinterpret_cast<const glm::vec4 *>(image.constBits()), glm::vec4(0.25, 2, 1000, 1));
        QCOMPARE(faultOf(file.chopped(5)), "the file is cut short");
    }

    void aWebpMayBeLargerThanQtAllows() {
        QImage flat(6000, 6000, QImage::Format_RGB32);
        flat.fill(Qt::red);
        QBuffer buffer;
        flat.save(&buffer, "webp", 0);
        const QImage image = decoded(buffer.data());
        QCOMPARE(image.size(), flat.size());
        COMPARE_COLOR(colorAt(image), QColor(Qt::red), 8);
    }

    void namesTheFault() {
        for (const QByteArray &file :
             {seed("etc1s.ktx2"), seed("uastc-zstd.ktx2"), seed("noise.dds"), contentOf("data/halves.avif")})
            QCOMPARE(faultOf(file.chopped(9)), "the file is cut short");
        QByteArray smallestLevelDamaged = seed("uastc-zstd.ktx2");
        smallestLevelDamaged[qFromLittleEndian<qint32>(smallestLevelDamaged.data() + 200)] = 0;
        QCOMPARE(faultOf(smallestLevelDamaged), "its compressed data is damaged");
        QCOMPARE(whyNotRead(Bytes(smallestLevelDamaged)), "");
        QCOMPARE(whyNotRead(Bytes(ktx2(0, 4, noise(), 167))),
                 "its colour model is 167, which is neither ETC1S nor UASTC");
        QCOMPARE(faultOf(ktx2(0, 4, noise(), 166, 6)),
                 "it is a cube map, an array or a volume, and not one flat image");
    }
};

QTEST_GUILESS_MAIN(DeviceFormatsTest)
#include "DeviceFormatsTest.moc"
