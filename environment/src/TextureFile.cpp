#include "TextureFile.h"

#include <Vitrine/Diagnostic.h>

#include <QtEndian>

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/packing.hpp>

#include <map>

// The layouts are those of Khronos's KTX 1.0 and 2.0 specifications, and of Microsoft's "Programming Guide for DDS".

namespace Vitrine {
namespace {

using Format = TextureFile::Format;

enum Layout : uint32_t { Red = 0x1903, Rg = 0x8227, Rgb = 0x1907, Rgba = 0x1908, Bgra = 0x80E1 };
enum Type : uint32_t { Byte = 0x1401, Half = 0x140B, Float = 0x1406, SmallFloats = 0x8C3B, SharedExponent = 0x8C3E };

constexpr Format rgba8{0x8058, Rgba, Byte};
constexpr Format bgra8{0x8058, Bgra, Byte};
constexpr Format srgb8{0x8C41, Rgb, Byte};
constexpr Format srgba8{0x8C43, Rgba, Byte};
constexpr Format rgba16f{0x881A, Rgba, Half};
constexpr Format rgb32f{0x8815, Rgb, Float};
constexpr Format rgba32f{0x8814, Rgba, Float};
constexpr Format rg11b10f{0x8C3A, Rgb, SmallFloats};
constexpr Format rgb9e5{0x8C3D, Rgb, SharedExponent};

constexpr uint32_t longestSide = 16384;
constexpr uint32_t mostLevels = 15;

int channelsOf(uint32_t layout) {
    static const std::map<uint32_t, int> counts{{Red, 1}, {Rg, 2}, {Rgb, 3}, {Rgba, 4}, {Bgra, 4}};
    return counts.contains(layout) ? counts.at(layout) : 0;
}

Format fromVulkan(uint32_t number) {
    static const std::map<uint32_t, Format> plain{{9, {0x8229, Red, Byte}},
                                                  {16, {0x822B, Rg, Byte}},
                                                  {23, {0x8051, Rgb, Byte}},
                                                  {29, srgb8},
                                                  {37, rgba8},
                                                  {43, srgba8},
                                                  {90, {0x881B, Rgb, Half}},
                                                  {97, rgba16f},
                                                  {106, rgb32f},
                                                  {109, rgba32f},
                                                  {122, rg11b10f},
                                                  {123, rgb9e5}};
    // BC1 to BC7, and then ETC2 and EAC.
    constexpr std::array<uint32_t, 26> blocks{0x83F0, 0x8C4C, 0x83F1, 0x8C4D, 0x83F2, 0x8C4E, 0x83F3, 0x8C4F, 0x8DBB,
                                              0x8DBC, 0x8DBD, 0x8DBE, 0x8E8F, 0x8E8E, 0x8E8C, 0x8E8D, 0x9274, 0x9275,
                                              0x9276, 0x9277, 0x9278, 0x9279, 0x9270, 0x9271, 0x9272, 0x9273};
    if (const uint32_t block = number - 131; block < blocks.size())
        return {blocks[block]};
    if (const uint32_t astc = number - 157; astc < 28)
        return {(astc % 2 == 0 ? 0x93B0 : 0x93D0) + astc / 2};
    return plain.contains(number) ? plain.at(number) : Format();
}

class ContainerReader {
public:
    ContainerReader(QString path, Bytes content) : m_path(std::move(path)), m_content(std::move(content)) {}

    TextureFile readDds() {
        static const std::map<uint32_t, Format> byFourCc{{113, rgba16f}, {116, rgba32f}};
        static const std::map<uint32_t, Format> byDxgi{{2, rgba32f}, {6, rgb32f},  {10, rgba16f}, {26, rg11b10f},
                                                       {28, rgba8},  {29, srgba8}, {67, rgb9e5},  {87, bgra8}};
        const bool extended = slice(84, 4).rawArray() == "DX10";
        const auto &table = extended ? byDxgi : byFourCc;
        if (const uint32_t key = word(extended ? 128 : 84); table.contains(key))
            m_file.format = table.at(key);
        else if (!extended && key == 0 && word(88) == 32 && word(96) == 0xFF00)
            m_file.format = word(92) == 0xFF ? rgba8 : bgra8;
        const bool isCube = (word(112) & 0x200) != 0 || (extended && (word(136) & 4) != 0);
        const int levels = takeShape(word(16), word(12), 0, isCube ? 6 : 1, word(28));

        size_t faceSize = 0;
        for (int level = 0; level < levels; ++level)
            faceSize += plainSize(level);
        for (int face = 0; face < m_file.faces; ++face)
            m_file.images.push_back(slice((extended ? 148 : 128) + face * faceSize, plainSize(0)));
        return m_file;
    }

    TextureFile readKtx1() {
        if (word(12) != 0x04030201)
            fail("big-endian KTX files are not read");
        m_file.format = {word(28), word(24), word(16)};
        const int levels = takeShape(word(36), word(40), word(44) | word(48), word(52), word(56));
        const auto padded = [](size_t size) { return (size + 3) / 4 * 4; };
        size_t at = 64 + size_t(word(60));
        for (int level = 0; level < levels; ++level) {
            const size_t size = word(at);
            at += 4;
            for (int face = 0; face < m_file.faces; ++face, at += padded(size)) {
                const Bytes stored = slice(at, size);
                const size_t row = m_file.format.texelSize() * m_file.sizeOfLevel(level).x;
                QByteArray rows;
                for (size_t from = 0; row != padded(row) && from + row <= size; from += padded(row))
                    rows += stored.slice(from, row).rawArray();
                addImage(level, row == padded(row) ? stored : Bytes(rows));
            }
        }
        return m_file;
    }

    TextureFile readKtx2() {
        if (word(44) != 0 || word(12) == 0)
            fail("supercompressed and Basis Universal KTX2 files are not read");
        m_file.format = fromVulkan(word(12));
        const int levels = takeShape(word(20), word(24), word(28) | word(32), word(36), word(40));
        for (int level = 0; level < levels; ++level) {
            const Bytes all = slice(word(80 + 24 * level), word(88 + 24 * level));
            const size_t size = all.size() / m_file.faces;
            for (int face = 0; face < m_file.faces; ++face)
                addImage(level, all.slice(face * size, size));
        }
        return m_file;
    }

private:
    [[noreturn]] void fail(const QString &cause) const { throw InputError{{m_path}, cause}; }

    [[nodiscard]] Bytes slice(size_t offset, size_t size) const {
        if (offset + size > m_content.size())
            fail("the file is cut short");
        return m_content.slice(offset, size);
    }

    [[nodiscard]] uint32_t word(size_t offset) const { return qFromLittleEndian<uint32_t>(slice(offset, 4).data()); }

    [[nodiscard]] size_t plainSize(int level) const {
        return m_file.format.texelSize() * m_file.sizeOfLevel(level).x * m_file.sizeOfLevel(level).y;
    }

    /// Returns the number of levels.
    int takeShape(uint32_t width, uint32_t height, uint32_t depthOrLayers, uint32_t faces, uint32_t levels) {
        if (m_file.format.internal == 0 || (m_file.format.type != 0 && m_file.format.texelSize() == 0))
            fail("its texels are in a format that is not read; save it with 8 bits, or 16- or 32-bit floats");
        if (depthOrLayers > 1)
            fail("volumes and arrays of images are not read");
        if (width == 0 || height == 0 || std::max(width, height) > longestSide || levels > mostLevels ||
            (faces != 1 && (faces != 6 || width != height)))
            fail(QString("its header gives %1 faces of %2x%3 in %4 levels")
                     .arg(faces)
                     .arg(width)
                     .arg(height)
                     .arg(levels));
        m_file.size = {width, height};
        m_file.faces = int(faces);
        return std::max(int(levels), 1);
    }

    void addImage(int level, const Bytes &image) {
        if (image.empty() || (m_file.format.type != 0 && image.size() != plainSize(level)))
            fail(QString("level %1 has %2 bytes, which does not fit its size").arg(level).arg(image.size()));
        m_file.images.push_back(image);
    }

    QString m_path;
    Bytes m_content;
    TextureFile m_file;
};

} // namespace

size_t TextureFile::Format::texelSize() const {
    static const std::map<uint32_t, size_t> channelSizes{{Byte, 1}, {Half, 2}, {Float, 4}};
    if (type == SmallFloats || type == SharedExponent)
        return 4;
    return channelSizes.contains(type) ? channelSizes.at(type) * channelsOf(layout) : 0;
}

bool TextureFile::isOne(const Bytes &content) {
    return content.rawArray().startsWith("DDS ") || content.rawArray().startsWith("\xAB"
                                                                                  "KTX ");
}

TextureFile TextureFile::read(const QString &path, const Bytes &content) {
    if (!isOne(content))
        throw InputError{{path}, "this is not a KTX or DDS file"};
    ContainerReader reader(path, content);
    if (content.rawArray().startsWith("DDS "))
        return reader.readDds();
    return content.rawArray().startsWith("\xAB"
                                         "KTX 11")
               ? reader.readKtx1()
               : reader.readKtx2();
}

glm::vec3 TextureFile::texel(int face, glm::ivec2 position) const {
    const char *data = images[face].data() + format.texelSize() * (size_t(position.y) * size.x + position.x);
    if (format.type == SmallFloats)
        return glm::unpackF2x11_1x10(qFromLittleEndian<uint32_t>(data));
    if (format.type == SharedExponent)
        return glm::unpackF3x9_E1x5(qFromLittleEndian<uint32_t>(data));
    glm::vec3 color(0);
    for (ptrdiff_t c = 0; c < std::min(channelsOf(format.layout), 3); ++c) {
        float &channel = color[int(format.layout == Bgra ? 2 - c : c)];
        if (format.type == Byte)
            channel = float(uint8_t(data[c])) / 255;
        else if (format.type == Half)
            channel = glm::unpackHalf1x16(qFromLittleEndian<uint16_t>(data + 2 * c));
        else
            channel = qFromLittleEndian<float>(data + 4 * c);
        channel = channel > 0 ? std::min(channel, 1e30F) : 0;
    }
    const bool isSrgb = format.internal == srgb8.internal || format.internal == srgba8.internal;
    return isSrgb ? glm::convertSRGBToLinear(color) : color;
}

} // namespace Vitrine
