#include "Blocks.h"

#include <span>

// "Universal ASTC Compressed Texture Images" of the Khronos Data Format Specification.

namespace Vitrine {
namespace {

constexpr std::array<uint32_t, 30> uastcHalves{0x50505050, 0x40404040, 0x01010101, 0x54505040, 0x05151555, 0x55545450,
                                               0x00010515, 0x01051555, 0x50400000, 0x00000105, 0x55544000, 0x01155555,
                                               0x00000115, 0x00005555, 0x55555500, 0x00555555, 0x55551501, 0x40545555,
                                               0x00405054, 0x00004050, 0x15050100, 0x50545555, 0x15050501, 0x00404050,
                                               0x50545455, 0x14141414, 0x55000055, 0x11111111, 0x00550055, 0x05145041};
constexpr std::array<uint32_t, 11> uastcThirds{0xA5A50000, 0xAA005555, 0xAA000055, 0x0000AA55, 0x25252525, 0x94949494,
                                               0x58585858, 0x56560202, 0x92929292, 0x55AA0055, 0xA05050A0};
constexpr std::array<uint32_t, 19> uastcMode7Halves{0x00005500, 0x10101010, 0x00010505, 0x50504000, 0x55005555,
                                                    0x04040404, 0x55555040, 0x50505054, 0x05500005, 0x00005454,
                                                    0x15150000, 0x05000005, 0x00005054, 0x55554000, 0x14555555,
                                                    0x01050505, 0x01015555, 0x01051450, 0x00005455};

struct UastcMode {
    int code;
    int codeBits;
    int hintBits; ///< They help to transcode, and are skipped.
    int channels; ///< 2 is grey and alpha.
    int endpointBits;
    int radix; ///< An endpoint has one more digit, of base 3 or 5, unless this is 1.
    int weightBits;
    int planes = 1;
    int subsets = 1;
    std::span<const uint32_t> partitions{};
};

constexpr int solidCode = 0x17;
constexpr int solidCodeBits = 5;

/// Modes 0 to 7 and 9 to 18.
constexpr std::array<UastcMode, 18> uastcModes{{
    {0x01, 4, 15, 3, 6, 3, 4},
    {0x35, 6, 15, 3, 8, 1, 2},
    {0x1D, 5, 15, 3, 4, 1, 3, 1, 2, uastcHalves},
    {0x03, 5, 15, 3, 2, 3, 2, 1, 3, uastcThirds},
    {0x13, 5, 15, 3, 3, 5, 2, 1, 2, uastcHalves},
    {0x0B, 5, 15, 3, 8, 1, 3},
    {0x1B, 5, 15, 3, 5, 5, 2, 2},
    {0x07, 5, 15, 3, 3, 5, 2, 1, 2, uastcMode7Halves},
    {0x0F, 5, 23, 4, 4, 1, 2, 1, 2, uastcHalves},
    {0x02, 3, 17, 4, 4, 3, 4},
    {0x00, 2, 17, 4, 4, 3, 2, 2},
    {0x06, 3, 17, 4, 6, 3, 3},
    {0x1F, 5, 23, 4, 8, 1, 1, 2},
    {0x0D, 5, 23, 4, 8, 1, 2},
    {0x05, 7, 23, 2, 8, 1, 4},
    {0x15, 6, 23, 2, 8, 1, 2, 1, 2, uastcHalves},
    {0x25, 6, 23, 2, 8, 1, 2, 2},
    {0x09, 4, 15, 3, 5, 1, 5},
}};

/// ASTC's rule. The lowest bit mirrors the value, and the digit picks a step between those of the other bits.
int endpointOf(const UastcMode &mode, int digit, int bits) {
    if (mode.radix == 1)
        return widened(bits, mode.endpointBits, 8);
    const int high = bits >> 1;
    const std::array<int, 5> nineBits{93 * digit + high * 0x116, 26 * digit + (high << 7 | high << 1 | high >> 1),
                                      22 * digit + (high << 6 | high), 6 * digit + (high << 5 | high >> 3),
                                      5 * digit + (high << 4 | high >> 4)};
    const int value = nineBits[mode.endpointBits - 2] >> 2;
    return bits & 1 ? 255 - value : value;
}

/// The low and the high colour of each subset.
std::array<glm::ivec4, 6> readUastcEndpoints(const UastcMode &mode, BlockBits &bits) {
    const int count = 2 * mode.channels * mode.subsets;
    std::array<int, 18> digits{};
    const int perGroup = mode.radix == 3 ? 5 : 3;
    for (int first = 0; mode.radix > 1 && first < count; first += perGroup) {
        constexpr std::array bitsOfTrits{0, 2, 4, 5, 7, 8};
        const int size = std::min(perGroup, count - first);
        int group = bits.take(mode.radix == 3 ? bitsOfTrits[size] : 7);
        for (int i = 0; i < size; ++i, group /= mode.radix)
            digits[first + i] = group % mode.radix;
    }
    std::array<glm::ivec4, 6> ends{};
    ends.fill(glm::ivec4(255));
    for (int i = 0; i < count; ++i) {
        const int value = endpointOf(mode, digits[i], bits.take(mode.endpointBits));
        const int channel = i / 2 % mode.channels;
        glm::ivec4 &end = ends[i / (2 * mode.channels) * 2 + i % 2];
        if (mode.channels > 2)
            end[channel] = value;
        else
            end = channel == 0 ? glm::ivec4(value) : glm::ivec4(glm::ivec3(end), value);
    }
    return ends;
}

BlockTexels filledBlock(const glm::u8vec4 &color) {
    BlockTexels texels;
    texels.fill(color);
    return texels;
}

} // namespace

BlockTexels decodeUastcBlock(const char *block) {
    BlockBits bits(block);
    if (bits.peek(solidCodeBits) == solidCode) {
        bits.take(solidCodeBits);
        return filledBlock({bits.take(8), bits.take(8), bits.take(8), bits.take(8)});
    }
    const glm::u8vec4 errorColor(255, 0, 255, 255);
    const auto *const mode =
        std::ranges::find_if(uastcModes, [&](const UastcMode &one) { return bits.peek(one.codeBits) == one.code; });
    if (mode == uastcModes.end())
        return filledBlock(errorColor);
    bits.take(mode->codeBits);
    bits.take(mode->hintBits);

    uint32_t partition = 0;
    if (mode->subsets > 1) {
        const auto index = size_t(bits.take(mode->subsets == 3 ? 4 : 5));
        if (index >= mode->partitions.size())
            return filledBlock(errorColor);
        partition = mode->partitions[index];
    }
    const int secondPlane = mode->planes == 2 && mode->channels > 2 ? bits.take(2) : 3;
    const std::array<glm::ivec4, 6> ends = readUastcEndpoints(*mode, bits);

    BlockTexels texels;
    std::array<bool, 3> begun{};
    for (int texel = 0; texel < 16; ++texel) {
        const size_t subset = subsetOf(partition, texel);
        // The first texel of a subset has no top bit.
        const int size = mode->weightBits - int(!std::exchange(begun[subset], true));
        const auto takeWeight = [&] {
            const int weight = widened(bits.take(size), mode->weightBits, 6);
            return weight + int(weight > 32);
        };
        glm::ivec4 weights(takeWeight());
        if (mode->planes == 2)
            weights[secondPlane] = takeWeight();
        // Khronos's transcoder widens sRGB endpoints as it does linear ones, and is the reference for the result.
        texels[texel] = (257 * (ends[2 * subset] * (64 - weights) + ends[2 * subset + 1] * weights) + 32) >> 14;
    }
    return texels;
}

} // namespace Vitrine
