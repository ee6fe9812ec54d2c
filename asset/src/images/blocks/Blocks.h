#pragma once

#include "images/Decoders.h"

#include <glm/gtc/type_precision.hpp>

#include <array>
#include <functional>

/// What the formats with blocks of 4 x 4 texels share.
namespace Vitrine {

/// Row by row.
using BlockTexels = std::array<glm::u8vec4, 16>;

[[nodiscard]] inline size_t blockCount(QSize size) {
    return size_t((size.width() + 3) / 4) * size_t((size.height() + 3) / 4);
}

/// An image of the blocks that `decode` gives by their index. It is called on all cores.
[[nodiscard]] QImage imageOfBlocks(QSize size, bool alpha, const std::function<BlockTexels(size_t)> &decode);

/// The fields of a block of 16 bytes, from the lowest bit of its first byte on.
class BlockBits {
public:
    explicit BlockBits(const char *block)
        : m_low(qFromLittleEndian<quint64>(block)), m_high(qFromLittleEndian<quint64>(block + 8)) {}

    /// `count` is below 32.
    [[nodiscard]] int peek(int count) const { return int(m_low & ((quint64(1) << count) - 1)); }
    int take(int count) {
        const int value = peek(count);
        if (count > 0) {
            m_low = m_low >> count | m_high << (64 - count);
            m_high >>= count;
        }
        return value;
    }

private:
    quint64 m_low;
    quint64 m_high;
};

/// A number of `from` bits as one of `to` bits, with the same share of its range.
[[nodiscard]] constexpr int widened(int value, int from, int to) {
    int result = 0;
    for (int shift = to - from; shift > -from; shift -= from)
        result |= shift >= 0 ? value << shift : value >> -shift;
    return result;
}

/// Which subset a texel belongs to. A partition has two bits for each texel, with the first texel's lowest.
[[nodiscard]] constexpr int subsetOf(uint32_t partition, int texel) {
    return int(partition >> 2 * texel & 3);
}

[[nodiscard]] BlockTexels decodeUastcBlock(const char *block);
[[nodiscard]] BlockTexels decodeBc7Block(const char *block);
/// One channel, as grey.
[[nodiscard]] BlockTexels decodeBc4Block(const char *block);
/// Two channels, as the X and Y of a normal. Blue gets its Z.
[[nodiscard]] BlockTexels decodeBc5Block(const char *block);

} // namespace Vitrine
