#include "Etc1s.h"

namespace Vitrine::Ktx2 {

std::array<glm::u8vec3, 4> Endpoint::colors() const {
    constexpr std::array smallSteps{2, 5, 9, 13, 18, 24, 33, 47};
    constexpr std::array largeSteps{8, 17, 29, 42, 60, 80, 106, 183};
    const glm::ivec3 middle = glm::ivec3(base) << 3 | glm::ivec3(base) >> 2;
    const auto stepped = [&](int step) { return glm::u8vec3(glm::clamp(middle + step, 0, 255)); };
    return {stepped(-largeSteps[intensity]), stepped(-smallSteps[intensity]), stepped(smallSteps[intensity]),
            stepped(largeSteps[intensity])};
}

Codebook::Codebook(const Bytes &header, const Bytes &sections) {
    size_t offset = 0;
    const auto nextSection = [&](size_t lengthAt) {
        const size_t length = numberAt<quint32>(header, lengthAt);
        return BitStream(sections.slice(std::exchange(offset, offset + length), length));
    };
    readEndpoints(nextSection(4), numberAt<quint16>(header, 0));
    readSelectors(nextSection(8), numberAt<quint16>(header, 2));
    BitStream tables = nextSection(12);
    for (HuffmanCode *code : {&m_predictionCode, &m_endpointCode, &m_selectorCode, &m_runCode})
        *code = HuffmanCode(tables);
    m_historySize = tables.take(13);
    if (m_endpoints.empty() || m_selectors.empty())
        throw DecodingError{damagedData};
}

void Codebook::readEndpoints(BitStream bits, size_t count) {
    const std::array colorCodes{HuffmanCode(bits), HuffmanCode(bits), HuffmanCode(bits)};
    const HuffmanCode intensityCode(bits);
    const bool grey = bits.take(1) != 0;
    Endpoint last{glm::u8vec3(16)};
    while (m_endpoints.size() < count) {
        last.intensity = (last.intensity + intensityCode.decode(bits)) % 8;
        for (int channel = 0; channel < 3; ++channel) {
            uint8_t &value = last.base[channel];
            value = grey && channel > 0 ? last.base.r
                                        : (value + colorCodes[int(value > 9) + int(value > 21)].decode(bits)) % 32;
        }
        m_endpoints.push_back(last);
    }
}

void Codebook::readSelectors(BitStream bits, size_t count) {
    if (bits.take(2) != 0)
        throw DecodingError{"its selectors lie in a codebook outside the file"};
    const bool plain = bits.take(1) != 0;
    const HuffmanCode changeCode = plain ? HuffmanCode() : HuffmanCode(bits);
    while (m_selectors.size() < count) {
        const bool whole = plain || m_selectors.empty();
        uint32_t rows = whole ? 0 : m_selectors.back();
        for (int shift = 0; shift < 32; shift += 8)
            rows ^= (whole ? bits.take(8) : changeCode.decode(bits) & 0xFF) << shift;
        m_selectors.push_back(rows);
    }
}

class Codebook::SliceReader {
public:
    SliceReader(const Codebook &book, const Bytes &slice, size_t columns)
        : m_book(book), m_bits(slice), m_squares((columns + 1) / 2), m_above(columns), m_row(columns),
          m_history(book.m_historySize), m_nextInHistory(m_history.size() / 2) {}

    void readRow(size_t y, std::vector<Etc1sBlock> &blocks) {
        std::swap(m_above, m_row);
        for (size_t x = 0; x < m_row.size(); ++x) {
            if (x % 2 == 0 && y % 2 == 0)
                m_squares[x / 2] = nextSquare();
            m_row[x] = m_lastEndpoint = endpointAt(x, y);
            blocks.push_back({m_book.m_endpoints[m_row[x]], m_book.m_selectors[nextSelector()]});
        }
    }

private:
    enum Prediction { Left, Above, AboveLeft, Difference };

    /// The Predictions of 2 x 2 blocks.
    uint32_t nextSquare() {
        constexpr uint32_t repeatSymbol = 256;
        if (m_squareRun == 0) {
            const uint32_t symbol = m_book.m_predictionCode.decode(m_bits);
            if (symbol != repeatSymbol)
                return m_lastSquare = symbol;
            m_squareRun = size_t(m_bits.takeGroups(4)) + 3;
        }
        --m_squareRun;
        return m_lastSquare;
    }

    uint32_t endpointAt(size_t x, size_t y) {
        const auto prediction = Prediction(subsetOf(m_squares[x / 2], int(y % 2 * 2 + x % 2)));
        if (prediction == Difference)
            return (m_lastEndpoint + m_book.m_endpointCode.decode(m_bits)) % m_book.m_endpoints.size();
        if ((x == 0 && prediction != Above) || (y == 0 && prediction != Left))
            throw DecodingError{damagedData};
        return prediction == Left ? m_lastEndpoint : m_above[x - int(prediction == AboveLeft)];
    }

    /// Symbols stand for the codebook's entries, then for those of the history, and last for a run of its first.
    uint32_t nextSelector() {
        const size_t count = m_book.m_selectors.size();
        const size_t symbol = m_selectorRun > 0 ? count : m_book.m_selectorCode.decode(m_bits);
        if (symbol < count)
            return remembered(uint32_t(symbol));
        size_t index = symbol - count;
        if (index > m_history.size() || m_history.empty())
            throw DecodingError{damagedData};
        if (index == m_history.size()) {
            constexpr uint32_t longRunSymbol = 63;
            const uint32_t run = m_book.m_runCode.decode(m_bits);
            m_selectorRun = size_t(run == longRunSymbol ? m_bits.takeGroups(7) : run) + 3;
            index = 0;
        }
        m_selectorRun -= size_t(m_selectorRun > 0);
        // What is used moves halfway to the front.
        std::swap(m_history[index], m_history[index / 2]);
        return m_history[index / 2];
    }

    /// New entries take turns in the history's second half.
    uint32_t remembered(uint32_t selector) {
        if (!m_history.empty()) {
            m_history[m_nextInHistory++] = selector;
            if (m_nextInHistory == m_history.size())
                m_nextInHistory /= 2;
        }
        return selector;
    }

    const Codebook &m_book;
    BitStream m_bits;
    std::vector<uint32_t> m_squares;
    uint32_t m_lastSquare = 0;
    size_t m_squareRun = 0;
    std::vector<uint32_t> m_above; ///< The endpoints of the last row.
    std::vector<uint32_t> m_row;
    uint32_t m_lastEndpoint = 0;
    std::vector<uint32_t> m_history;
    size_t m_nextInHistory;
    size_t m_selectorRun = 0;
};

std::vector<Etc1sBlock> Codebook::decodeSlice(const Bytes &slice, QSize size) const {
    SliceReader reader(*this, slice, size_t(size.width() + 3) / 4);
    std::vector<Etc1sBlock> blocks;
    for (size_t y = 0; blocks.size() < blockCount(size); ++y)
        reader.readRow(y, blocks);
    return blocks;
}

} // namespace Vitrine::Ktx2
