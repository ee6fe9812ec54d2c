#pragma once

#include <Vitrine/Bytes.h>

#include <cstdint>

/// The bits and Huffman codes of BasisLZ. All of it throws DecodingError.
namespace Vitrine::Ktx2 {

inline constexpr auto damagedData = "its compressed data is damaged";

/// Gives each byte's bits from the lowest up.
class BitStream {
public:
    explicit BitStream(Bytes bytes) : m_bytes(std::move(bytes)) {}

    /// `count` is at most 16. Past the end there are zeros, which take() refuses.
    [[nodiscard]] uint32_t peek(int count) {
        for (; m_held < count; m_held += 8, ++m_next)
            m_bits |= uint32_t(m_next < m_bytes.size() ? uint8_t(m_bytes.data()[m_next]) : 0) << m_held;
        return m_bits & ((1U << count) - 1);
    }
    uint32_t take(int count);
    /// A number in groups of `size` bits, each followed by one that says whether more come.
    [[nodiscard]] uint32_t takeGroups(int size);

private:
    Bytes m_bytes;
    size_t m_next = 0;
    uint32_t m_bits = 0;
    int m_held = 0;
};

/// A canonical code, as in Deflate.
class HuffmanCode {
public:
    HuffmanCode() = default;
    /// Reads its table.
    explicit HuffmanCode(BitStream &bits);

    [[nodiscard]] uint32_t decode(BitStream &bits) const;

private:
    struct Entry {
        uint16_t symbol = 0;
        uint8_t length = 0; ///< 0 where no code starts so.
    };
    explicit HuffmanCode(const std::vector<uint8_t> &lengths);

    int m_longest = 0;
    std::vector<Entry> m_entries{1}; ///< For each value of the next `m_longest` bits.
};

} // namespace Vitrine::Ktx2
