#include "blocks/Blocks.h"

#include <squish.h>

// The layout is that of DDS_HEADER and DDS_HEADER_DXT10 in Microsoft's "Programming Guide for DDS".

namespace Vitrine {
namespace {

enum Offset : size_t {
    Height = 12,
    Width = 16,
    PixelFlags = 80,
    FourCc = 84,
    BitCount = 88,
    Masks = 92,
    HeaderEnd = 128,
    DxgiFormat = 128,
    ExtendedHeaderEnd = 148,
};
enum PixelFlag : uint32_t { HasAlpha = 0x1, HasFourCc = 0x4, Luminance = 0x20000 };

struct Layout {
    size_t blockSize = 0; ///< In bytes; 0 for plain pixels.
    BlockTexels (*decodeBlock)(const char *) = nullptr;
    uint32_t bits = 0;
    glm::uvec4 masks{0};
};

template <int Flag>
BlockTexels decodeWithSquish(const char *block) {
    BlockTexels texels;
    squish::Decompress(&texels[0].r, block, Flag);
    return texels;
}

QByteArray fourCcOf(const Bytes &encoded) {
    return numberAt<quint32>(encoded, PixelFlags) & HasFourCc ? encoded.rawArray().mid(FourCc, 4) : QByteArray();
}

Layout layoutOf(const Bytes &encoded, const QByteArray &fourCc) {
    if (fourCc.isEmpty()) {
        const uint32_t flags = numberAt<quint32>(encoded, PixelFlags);
        Layout layout{.bits = numberAt<quint32>(encoded, BitCount)};
        for (int c = 0; c < 3; ++c)
            layout.masks[c] = numberAt<quint32>(encoded, Masks + (flags & Luminance ? 0 : 4 * c));
        layout.masks.a = flags & HasAlpha ? numberAt<quint32>(encoded, Masks + 12) : 0;
        if (layout.bits == 0 || layout.bits > 32 || layout.bits % 8 != 0)
            throw DecodingError{QString("its header gives a pixel %1 bits").arg(layout.bits)};
        return layout;
    }
    const uint32_t dxgi = fourCc == "DX10" ? numberAt<quint32>(encoded, DxgiFormat) : 0;
    const auto among = [&](uint32_t first, uint32_t last) { return dxgi >= first && dxgi <= last; };
    if (fourCc == "DXT1" || among(70, 72))
        return {8, decodeWithSquish<squish::kDxt1>};
    if (fourCc == "DXT3" || among(73, 75))
        return {16, decodeWithSquish<squish::kDxt3>};
    if (fourCc == "DXT5" || among(76, 78))
        return {16, decodeWithSquish<squish::kDxt5>};
    if (fourCc == "ATI1" || fourCc == "BC4U" || among(79, 80))
        return {8, decodeBc4Block};
    if (fourCc == "ATI2" || fourCc == "BC5U" || among(82, 83))
        return {16, decodeBc5Block};
    if (among(97, 99))
        return {16, decodeBc7Block};
    if (among(27, 29))
        return {.bits = 32, .masks = {0xFF, 0xFF00, 0xFF0000, 0xFF000000}};
    if (dxgi == 87 || dxgi == 88 || among(90, 93))
        return {.bits = 32, .masks = {0xFF0000, 0xFF00, 0xFF, dxgi == 88 || dxgi > 91 ? 0 : 0xFF000000}};
    throw DecodingError{"of DDS files, only BC1 to BC3, unsigned BC4 and BC5, BC7 and plain 8-bit pixels are read",
                        true};
}

void unpackRow(const char *in, const Layout &layout, int width, uchar *out) {
    for (int x = 0; x < width; ++x) {
        uint32_t pixel = 0;
        for (uint32_t shift = 0; shift < layout.bits; shift += 8)
            pixel |= uint32_t(uchar(*in++)) << shift;
        for (int c = 0; c < 4; ++c) {
            const uint32_t mask = layout.masks[c];
            *out++ = mask ? uchar(uint64_t(pixel & mask) * 255 / mask) : (c == 3 ? 255 : 0);
        }
    }
}

} // namespace

void checkDdsHeader(const Bytes &encoded) {
    layoutOf(encoded, fourCcOf(encoded));
}

DecodedImage decodeDds(const Bytes &encoded) {
    const QSize size(int(numberAt<quint32>(encoded, Width)), int(numberAt<quint32>(encoded, Height)));
    checkPlausible(size, encoded, 2);
    checkFitsInMemory(size);
    const QByteArray fourCc = fourCcOf(encoded);
    const Layout layout = layoutOf(encoded, fourCc);
    const Bytes data = encoded.slice(fourCc == "DX10" ? ExtendedHeaderEnd : HeaderEnd, encoded.size());
    const size_t rowSize = size_t(size.width()) * layout.bits / 8;
    if (data.size() < (layout.decodeBlock ? blockCount(size) * layout.blockSize : rowSize * size.height()))
        throw DecodingError{cutShort};
    if (layout.decodeBlock) {
        return fitted(imageOfBlocks(
            size, true, [&](size_t index) { return layout.decodeBlock(data.data() + index * layout.blockSize); }));
    }
    QImage image = allocateImage(size, eightBitFormat(layout.masks.a != 0));
    for (int y = 0; y < size.height(); ++y)
        unpackRow(data.data() + y * rowSize, layout, size.width(), image.scanLine(y));
    return fitted(std::move(image));
}

} // namespace Vitrine
