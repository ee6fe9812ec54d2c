#pragma once

#include "EntropyCodes.h"

#include "images/blocks/Blocks.h"

/// "BasisLZ/ETC1S Bitstream Specification" of the KTX File Format Specification. All of it throws DecodingError.
namespace Vitrine::Ktx2 {

/// The four colours of a block.
struct Endpoint {
    glm::u8vec3 base{0};   ///< Of five bits each.
    uint8_t intensity = 0; ///< Which of eight tables gives the steps from it.

    /// From the darkest to the brightest.
    [[nodiscard]] std::array<glm::u8vec3, 4> colors() const;
};

struct Etc1sBlock {
    Endpoint endpoint;
    uint32_t selectors = 0; ///< Each texel's colour, laid out as subsetOf() reads it.
};

/// What all the images of a file share.
class Codebook {
public:
    /// `header` is the start of the file's global data, and `sections` what follows its list of images.
    Codebook(const Bytes &header, const Bytes &sections);

    /// The blocks of the colours or the alpha of one image, row by row.
    [[nodiscard]] std::vector<Etc1sBlock> decodeSlice(const Bytes &slice, QSize size) const;

private:
    class SliceReader;
    void readEndpoints(BitStream bits, size_t count);
    void readSelectors(BitStream bits, size_t count);

    std::vector<Endpoint> m_endpoints;
    std::vector<uint32_t> m_selectors;
    HuffmanCode m_predictionCode;
    HuffmanCode m_endpointCode;
    HuffmanCode m_selectorCode;
    HuffmanCode m_runCode;
    size_t m_historySize = 0;
};

/// The colours as they are, in ETC2. With `alpha`, each block is preceded by the nearest one of EAC.
[[nodiscard]] Bytes toEtc2(const std::vector<Etc1sBlock> &colors, const std::vector<Etc1sBlock> &alpha);

} // namespace Vitrine::Ktx2
