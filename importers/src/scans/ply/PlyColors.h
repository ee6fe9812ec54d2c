#pragma once

#include "PlyFile.h"

#include "scans/Primitives.h"

namespace Vitrine::Scans {

/// Gathers the colours of an element's records, under whichever names and in whichever type it has them.
class PlyColors {
public:
    explicit PlyColors(const PlyElement &element);

    [[nodiscard]] bool exist() const { return m_channels.r >= 0; }
    /// They are those of Gaussian splats.
    [[nodiscard]] bool areHarmonics() const { return m_harmonics; }
    /// In the range of its type.
    [[nodiscard]] glm::vec4 of(const PlyRecord &record) const;

    void add(const PlyRecord &record);
    /// Empty if all are black, as is a layer that was never painted.
    [[nodiscard]] std::vector<Color> take();

private:
    glm::ivec4 m_channels{-1};
    PlyType m_type = PlyType::Float;
    bool m_harmonics = false;
    std::vector<Color> m_ofBytes;
    std::vector<glm::vec4> m_others;
};

} // namespace Vitrine::Scans
