#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/MaterialDescription.h>

namespace Vitrine {

/// One stage of a pass, in the GLSL of its technique.
struct VITRINE_API StageCode {
    ShaderStage stage = ShaderStage::Fragment;
    const MaterialShader *source = nullptr; ///< Null for the default vertex shader.
    QByteArray code;                        ///< Empty for a graph.
    std::vector<int> sourceLines; ///< For each line of `code`, the index of the line that it came from. May be empty.

    /// Where a line of `code`, counted from 1, was written.
    [[nodiscard]] Place placeOfLine(int line) const;
};

/// What one graphics API gets.
struct VITRINE_API Technique {
    ShaderFormat format;
    std::vector<std::vector<StageCode>> passes; ///< As the description's. Each has a vertex stage first.
};

/// The techniques that the description's shaders are enough for, sorted by format. They point into it.
[[nodiscard]] VITRINE_API std::vector<Technique> assembleTechniques(const MaterialDescription &description);

} // namespace Vitrine
