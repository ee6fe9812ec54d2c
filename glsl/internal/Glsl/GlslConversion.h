#pragma once

#include <Glsl/GlslTokens.h>
#include <Vitrine/GlslReflection.h>

namespace Vitrine {

struct ConvertedGlsl {
    QByteArray code;
    /// For each line of `code`, the index of the line that it came from. Empty if the code is unchanged.
    std::vector<int> sourceLines;
};

/// Rewrites code that is in version `from` for a version that is as new or newer.
[[nodiscard]] VITRINE_API ConvertedGlsl convertGlsl(const GlslSource &source, GlslVersion from, GlslVersion to);

/// For the desktop, where Qt defines the qualifiers as nothing, which leaves such a statement a syntax error.
[[nodiscard]] VITRINE_API QByteArray withoutPrecisionStatements(const QByteArray &code);

} // namespace Vitrine
