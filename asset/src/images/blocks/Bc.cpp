#include "Blocks.h"

#include <bit>

// "RGTC" and "BPTC" of the Khronos Data Format Specification.

namespace Vitrine {
namespace {

constexpr std::array<uint32_t, 64> bc7Halves{
    0x50505050, 0x40404040, 0x54545454, 0x54505040, 0x50404000, 0x55545450, 0x55545040, 0x54504000,
    0x50400000, 0x55555450, 0x55544000, 0x54400000, 0x55555440, 0x55550000, 0x55555500, 0x55000000,
    0x55150100, 0x00004054, 0x15010000, 0x00405054, 0x00004050, 0x15050100, 0x05010000, 0x40505054,
    0x00404050, 0x05010100, 0x14141414, 0x05141450, 0x01155440, 0x00555500, 0x15014054, 0x05414150,
    0x44444444, 0x55005500, 0x11441144, 0x05055050, 0x05500550, 0x11114444, 0x41144114, 0x44111144,
    0x15055054, 0x01055040, 0x05041050, 0x05455150, 0x14414114, 0x50050550, 0x41411414, 0x00141400,
    0x00041504, 0x00105410, 0x10541000, 0x04150400, 0x50410514, 0x41051450, 0x05415014, 0x14054150,
    0x41050514, 0x41505014, 0x40011554, 0x54150140, 0x50505500, 0x00555050, 0x15151010, 0x54540404};
constexpr std::array<uint32_t, 64> bc7Thirds{
    0xAA685050, 0x6A5A5040, 0x5A5A4200, 0x5450A0A8, 0xA5A50000, 0xA0A05050, 0x5555A0A0, 0x5A5A5050,
    0xAA550000, 0xAA555500, 0xAAAA5500, 0x90909090, 0x94949494, 0xA4A4A4A4, 0xA9A59450, 0x2A0A4250,
    0xA5945040, 0x0A425054, 0xA5A5A500, 0x55A0A0A0, 0xA8A85454, 0x6A6A4040, 0xA4A45000, 0x1A1A0500,
    0x0050A4A4, 0xAAA59090, 0x14696914, 0x69691400, 0xA08585A0, 0xAA821414, 0x50A4A450, 0x6A5A0200,
    0xA9A58000, 0x5090A0A8, 0xA8A09050, 0x24242424, 0x00AA5500, 0x24924924, 0x24499224, 0x50A50A50,
    0x500AA550, 0xAAAA4444, 0x66660000, 0xA5A0A5A0, 0x50A050A0, 0x69286928, 0x44AAAA44, 0x66666600,
    0xAA444444, 0x54A854A8, 0x95809580, 0x96969600, 0xA85454A8, 0x80959580, 0xAA141414, 0x96960000,
    0xAAAA1414, 0xA05050A0, 0xA0A5A5A0, 0x96000000, 0x40804080, 0xA9A8A9A8, 0xAAAAAA44, 0x2A4A5254};

// The texel of a subset whose index has no top bit. That of the first subset is texel 0.
constexpr std::array<uint8_t, 64> secondHalfAnchors{15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15,
                                                    15, 2,  8,  2,  2,  8,  8,  15, 2,  8,  2,  2,  8,  8,  2,  2,
                                                    15, 15, 6,  8,  2,  8,  15, 15, 2,  8,  2,  2,  2,  15, 15, 6,
                                                    6,  2,  6,  8,  15, 15, 2,  2,  15, 15, 15, 15, 15, 2,  2,  15};
constexpr std::array<uint8_t, 64> secondThirdAnchors{
    3, 3,  15, 15, 8, 3,  15, 15, 8,  8, 6,  6, 6,  5,  3,  3,  3, 3,  8, 15, 3, 3, 6, 10, 5, 8,  8, 6,  8,  5,  15, 15,
    8, 15, 3,  5,  6, 10, 8,  15, 15, 3, 15, 5, 15, 15, 15, 15, 3, 15, 5, 5,  5, 8, 5, 10, 5, 10, 8, 13, 15, 12, 3,  3};
constexpr std::array<uint8_t, 64> lastThirdAnchors{15, 8, 8,  3,  15, 15, 3,  8,  15, 15, 15, 15, 15, 15, 15, 8,
                                                   15, 8, 15, 3,  15, 8,  15, 8,  3,  15, 6,  10, 15, 15, 10, 8,
                                                   15, 3, 15, 10, 10, 8,  9,  10, 6,  15, 8,  15, 3,  6,  6,  8,
                                                   15, 3, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 3,  15, 15, 8};

/// The sizes of the fields, in bits.
struct Bc7Mode {
    int subsets;
    int partition;
    int rotation;
    int indexChoice;
    int color;
    int alpha;
    int endsPerLowBit; ///< How many endpoints share one more, lowest bit; 0 if they have none.
    int index;
    int secondIndex;
};

constexpr std::array<Bc7Mode, 8> bc7Modes{{
    {3, 4, 0, 0, 4, 0, 1, 3, 0},
    {2, 6, 0, 0, 6, 0, 2, 3, 0},
    {3, 6, 0, 0, 5, 0, 0, 2, 0},
    {2, 6, 0, 0, 7, 0, 1, 2, 0},
    {1, 0, 2, 1, 5, 6, 0, 2, 3},
    {1, 0, 2, 0, 7, 8, 0, 2, 2},
    {1, 0, 0, 0, 7, 7, 1, 4, 0},
    {2, 6, 0, 0, 5, 5, 1, 2, 0},
}};

std::array<glm::ivec4, 6> readBc7Endpoints(const Bc7Mode &mode, BlockBits &bits) {
    const int count = 2 * mode.subsets;
    const glm::ivec4 sizes(glm::ivec3(mode.color), mode.alpha);
    std::array<glm::ivec4, 6> ends{};
    for (int channel = 0; channel < 4; ++channel) {
        for (int end = 0; end < count; ++end)
            ends[end][channel] = bits.take(sizes[channel]);
    }
    const int extra = int(mode.endsPerLowBit > 0);
    for (int end = 0, low = 0; end < count; ++end) {
        if (extra && end % mode.endsPerLowBit == 0)
            low = bits.take(1);
        for (int c = 0; c < 4; ++c)
            ends[end][c] = sizes[c] ? widened(ends[end][c] << extra | low, sizes[c] + extra, 8) : 255;
    }
    return ends;
}

/// From 0 to 64, for each texel. `anchors` has a bit for each texel that is one.
std::array<int, 16> readBc7Weights(BlockBits &bits, int size, uint32_t anchors) {
    const int last = (1 << size) - 1;
    std::array<int, 16> weights{};
    for (int texel = 0; texel < 16; ++texel)
        weights[texel] = (64 * bits.take(size - int(anchors >> texel & 1)) + last / 2) / last;
    return weights;
}

} // namespace

BlockTexels decodeBc7Block(const char *block) {
    const int number = std::countr_zero(uint8_t(block[0]));
    BlockTexels texels{};
    if (number == std::ssize(bc7Modes))
        return texels;
    const Bc7Mode &mode = bc7Modes[number];
    BlockBits bits(block);
    bits.take(number + 1);
    const int shape = bits.take(mode.partition);
    const int rotation = bits.take(mode.rotation);
    const bool swapsIndices = bits.take(mode.indexChoice) != 0;
    const std::array<glm::ivec4, 6> ends = readBc7Endpoints(mode, bits);

    uint32_t partition = 0;
    uint32_t anchors = 1;
    if (mode.subsets == 2) {
        partition = bc7Halves[shape];
        anchors |= 1U << secondHalfAnchors[shape];
    } else if (mode.subsets == 3) {
        partition = bc7Thirds[shape];
        anchors |= 1U << secondThirdAnchors[shape] | 1U << lastThirdAnchors[shape];
    }
    std::array<int, 16> ofColor = readBc7Weights(bits, mode.index, anchors);
    std::array<int, 16> ofAlpha = mode.secondIndex ? readBc7Weights(bits, mode.secondIndex, anchors) : ofColor;
    if (swapsIndices)
        std::swap(ofColor, ofAlpha);
    for (int texel = 0; texel < 16; ++texel) {
        const size_t subset = subsetOf(partition, texel);
        const glm::ivec4 weights(glm::ivec3(ofColor[texel]), ofAlpha[texel]);
        texels[texel] = (ends[2 * subset] * (64 - weights) + ends[2 * subset + 1] * weights + 32) >> 6;
        if (rotation > 0)
            std::swap(texels[texel].a, texels[texel][rotation - 1]);
    }
    return texels;
}

BlockTexels decodeBc4Block(const char *block) {
    const int first = uint8_t(block[0]);
    const int second = uint8_t(block[1]);
    std::array<int, 8> values{first, second, 0, 0, 0, 0, 0, 255};
    const int steps = first > second ? 7 : 5;
    for (int step = 1; step < steps; ++step)
        values[step + 1] = (first * (steps - step) + second * step + steps / 2) / steps;
    const quint64 indices = qFromLittleEndian<quint64>(block) >> 16;
    BlockTexels texels;
    for (int texel = 0; texel < 16; ++texel)
        texels[texel] = {glm::u8vec3(uint8_t(values[indices >> 3 * texel & 7])), 255};
    return texels;
}

BlockTexels decodeBc5Block(const char *block) {
    BlockTexels texels = decodeBc4Block(block);
    const BlockTexels greens = decodeBc4Block(block + 8);
    for (int texel = 0; texel < 16; ++texel) {
        texels[texel].g = greens[texel].g;
        const glm::vec2 xy = glm::vec2(texels[texel]) / 127.5F - 1.0F;
        texels[texel].b = uint8_t(128 + 127.5F * std::sqrt(std::max(1 - glm::dot(xy, xy), 0.0F)));
    }
    return texels;
}

} // namespace Vitrine
