#include "MeshoptVersion1.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>

namespace Vitrine::Gltf {
namespace {

constexpr size_t groupSize = 16;
constexpr size_t mostInBlock = 256;

/// One byte of each element of a block.
using DeltaPlane = std::array<uchar, mostInBlock>;

struct DamagedDeltas {};

class DeltaReader {
public:
    explicit DeltaReader(std::span<const uchar> data) : m_rest(data) {}

    [[nodiscard]] bool atEnd() const { return m_rest.empty(); }

    std::span<const uchar> take(size_t count) {
        if (count > m_rest.size())
            throw DamagedDeltas();
        return std::exchange(m_rest, m_rest.subspan(count)).first(count);
    }

    void readPlane(int control, size_t count, DeltaPlane &plane) {
        enum Control { Narrow, Wide, Zeros, Literal };
        plane.fill(0);
        if (control == Literal)
            std::ranges::copy(take(count), plane.begin());
        if (control >= Zeros)
            return;
        const size_t groups = (count + groupSize - 1) / groupSize;
        const std::span<const uchar> modes = take((groups + 3) / 4);
        for (size_t group = 0; group < groups; ++group) {
            constexpr std::array widths{0, 1, 2, 4, 8};
            if (const int width = widths[control + pairAt(modes, group)]; width > 0)
                readGroup(width, &plane[group * groupSize]);
        }
    }

    [[nodiscard]] static int pairAt(std::span<const uchar> bytes, size_t index) {
        return bytes[index / 4] >> index % 4 * 2 & 3;
    }

private:
    /// A delta with all its bits set stands for a whole byte, which follows the group.
    void readGroup(int width, uchar *deltas) {
        const std::span<const uchar> packed = take(groupSize * width / 8);
        const int full = (1 << width) - 1;
        for (int i = 0; i < int(groupSize); ++i) {
            const int shift = width == 1 ? i % 8 : 8 - width - i * width % 8;
            const int delta = packed[i * width / 8] >> shift & full;
            deltas[i] = delta == full && width < 8 ? take(1).front() : uchar(delta);
        }
    }

    std::span<const uchar> m_rest;
};

/// Adds the zigzag deltas in each `width` bits of a word to the same bits of the last word.
quint32 addDeltas(quint32 last, quint32 deltas, int width) {
    const quint32 mask = (1U << width) - 1;
    quint32 sum = 0;
    for (int shift = 0; shift < 32; shift += width) {
        const quint32 zigzag = deltas >> shift & mask;
        sum |= (((last >> shift) + (zigzag & 1 ? ~(zigzag >> 1) : zigzag >> 1)) & mask) << shift;
    }
    return sum;
}

quint32 nextWord(int channelMode, quint32 last, quint32 deltas) {
    constexpr int rotatedXor = 2;
    if ((channelMode & 0xF) == rotatedXor)
        return last ^ std::rotr(deltas, channelMode >> 4);
    if (channelMode > 1)
        throw DamagedDeltas();
    return addDeltas(last, deltas, 8 << channelMode);
}

void decodeBlock(DeltaReader &reader, std::span<const uchar> channelModes, const uchar *lastElement,
                 std::span<uchar> out) {
    const size_t stride = 4 * channelModes.size();
    const size_t count = out.size() / stride;
    const std::span<const uchar> controls = reader.take(channelModes.size());
    std::array<DeltaPlane, 4> planes{};
    for (size_t channel = 0; channel < channelModes.size(); ++channel) {
        for (size_t byte = 0; byte < planes.size(); ++byte)
            reader.readPlane(DeltaReader::pairAt(controls, 4 * channel + byte), count, planes[byte]);
        auto word = qFromLittleEndian<quint32>(lastElement + 4 * channel);
        for (size_t i = 0; i < count; ++i) {
            const quint32 deltas = planes[0][i] | planes[1][i] << 8 | planes[2][i] << 16 | quint32(planes[3][i]) << 24;
            word = nextWord(channelModes[channel], word, deltas);
            qToLittleEndian(word, &out[i * stride + 4 * channel]);
        }
    }
}

template <typename Component>
void colorsFromYCoCg(Component *color, size_t count) {
    using Signed = std::make_signed_t<Component>;
    constexpr int most = std::numeric_limits<Component>::max();
    for (; count > 0; --count, color += 4) {
        // The top bit of alpha marks how many bits all four have.
        const int white = std::max((1 << std::bit_width(color[3])) - 1, 1);
        const int alpha = color[3] & white / 2;
        const int luma = color[0];
        const int orange{Signed(color[1])};
        const int green{Signed(color[2])};
        const std::array values{luma + orange - green, luma + green, luma - orange - green, 2 * alpha + alpha % 2};
        for (size_t c = 0; c < values.size(); ++c)
            color[c] = Component((qint64(std::clamp(values[c], 0, white)) * most + white / 2) / white);
    }
}

} // namespace

bool decodeMeshoptVersion1(std::span<uchar> out, size_t stride, std::span<const uchar> data) {
    const size_t tailSize = stride + stride / 4;
    const size_t paddedTailSize = std::max<size_t>(tailSize, 24);
    if (data.size() < 1 + paddedTailSize)
        return false;
    DeltaReader reader(data.subspan(1, data.size() - 1 - paddedTailSize));
    const size_t blockBytes = stride * std::min(8192 / stride / groupSize * groupSize, mostInBlock);
    try {
        for (size_t at = 0; at < out.size(); at += blockBytes) {
            decodeBlock(reader, data.last(stride / 4), at == 0 ? data.last(tailSize).data() : &out[at - stride],
                        out.subspan(at, std::min(blockBytes, out.size() - at)));
        }
    } catch (const DamagedDeltas &) {
        return false;
    }
    return reader.atEnd();
}

void decodeMeshoptColors(void *elements, size_t count, size_t stride) {
    if (stride == 4)
        colorsFromYCoCg(static_cast<uint8_t *>(elements), count);
    else
        colorsFromYCoCg(static_cast<uint16_t *>(elements), count);
}

} // namespace Vitrine::Gltf
