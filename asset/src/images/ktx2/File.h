#pragma once

#include "Etc1s.h"

namespace Vitrine::Ktx2 {

/// A flat image in the KTX File Format, version 2: ETC1S, UASTC, or plain texels of 8 bits a channel.
/// All of it throws DecodingError.
class File {
public:
    explicit File(Bytes encoded);

    [[nodiscard]] int levelCount() const { return int(m_levels.size()); }
    [[nodiscard]] QSize sizeOf(int level) const;
    [[nodiscard]] bool hasAlpha() const { return m_channels.back() != '1'; }
    [[nodiscard]] QImage pixels(int level) const;

    [[nodiscard]] bool fitsEtc2() const { return m_codebook && m_channels != "ra01"; }
    [[nodiscard]] Bytes etc2(int level) const;

private:
    enum class Scheme : quint32 { None, BasisLz, Zstandard, Zlib };

    void readShape();
    void readFormat();
    void readBasisFormat();
    [[nodiscard]] Bytes rangeAt(size_t offset) const;
    [[nodiscard]] Bytes unpacked(int level, size_t size) const;
    /// Empty if there is no such slice.
    [[nodiscard]] std::vector<Etc1sBlock> slice(int level, bool second) const;
    [[nodiscard]] glm::u8vec4 swizzled(const glm::u8vec4 &texel) const;

    Bytes m_file;
    Scheme m_scheme = Scheme::None;
    QSize m_size;
    std::vector<Bytes> m_levels;
    std::string_view m_channels; ///< Where red, green, blue and alpha are stored: `r`, `g`, `b`, `a`, or `0` or `1`.
    size_t m_plainTexelSize = 0;
    Bytes m_globalData;
    std::optional<Codebook> m_codebook;
};

} // namespace Vitrine::Ktx2
