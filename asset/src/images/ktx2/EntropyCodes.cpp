#include "EntropyCodes.h"

#include "images/Decoders.h"

#include <algorithm>
#include <array>

namespace Vitrine::Ktx2 {

uint32_t BitStream::take(int count) {
    const uint32_t value = peek(count);
    m_bits >>= count;
    m_held -= count;
    if (8 * m_next - m_held > 8 * m_bytes.size())
        throw DecodingError{damagedData};
    return value;
}

uint32_t BitStream::takeGroups(int size) {
    uint32_t value = 0;
    for (int shift = 0; shift < 32; shift += size) {
        value |= take(size) << shift;
        if (!take(1))
            return value;
    }
    throw DecodingError{damagedData};
}

HuffmanCode::HuffmanCode(const std::vector<uint8_t> &lengths)
    : m_longest(std::ranges::max(lengths)), m_entries(size_t(1) << m_longest) {
    size_t code = 0;
    for (int length = 1; length <= m_longest; ++length, code *= 2) {
        for (size_t symbol = 0; symbol < lengths.size(); ++symbol) {
            if (lengths[symbol] != length)
                continue;
            if (code >> length)
                throw DecodingError{damagedData};
            // A code's highest bit comes first.
            size_t start = 0;
            for (int bit = 0; bit < length; ++bit)
                start = start << 1 | (code >> bit & 1);
            for (size_t entry = start; entry < m_entries.size(); entry += size_t(1) << length)
                m_entries[entry] = {uint16_t(symbol), uint8_t(length)};
            ++code;
        }
    }
}

HuffmanCode::HuffmanCode(BitStream &bits) {
    const size_t symbolCount = bits.take(14);
    if (symbolCount == 0)
        return;
    constexpr std::array order{17, 18, 19, 20, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15, 16};
    const size_t given = bits.take(5);
    if (given > order.size())
        throw DecodingError{damagedData};
    std::vector<uint8_t> lengths(order.size());
    for (size_t i = 0; i < given; ++i)
        lengths[order[i]] = uint8_t(bits.take(3));
    const HuffmanCode lengthCode(std::exchange(lengths, {}));

    struct Run {
        int countBits;
        size_t least;
        bool repeats; ///< The last length, and else 0.
    };
    constexpr uint32_t firstRunSymbol = 17;
    constexpr std::array<Run, 4> runs{{{3, 3, false}, {7, 11, false}, {2, 3, true}, {7, 7, true}}};
    while (lengths.size() < symbolCount) {
        const uint32_t symbol = lengthCode.decode(bits);
        if (symbol < firstRunSymbol) {
            lengths.push_back(uint8_t(symbol));
            continue;
        }
        const Run &run = runs[symbol - firstRunSymbol];
        const uint8_t length = run.repeats && !lengths.empty() ? lengths.back() : 0;
        lengths.insert(lengths.end(), run.least + bits.take(run.countBits), length);
        if (lengths.size() > symbolCount || (run.repeats && length == 0))
            throw DecodingError{damagedData};
    }
    *this = HuffmanCode(lengths);
}

uint32_t HuffmanCode::decode(BitStream &bits) const {
    const Entry &entry = m_entries[bits.peek(m_longest)];
    if (entry.length == 0)
        throw DecodingError{damagedData};
    bits.take(entry.length);
    return entry.symbol;
}

} // namespace Vitrine::Ktx2
