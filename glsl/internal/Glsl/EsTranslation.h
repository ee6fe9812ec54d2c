#pragma once

#include <Vitrine/GlslReflection.h>

namespace Vitrine {

/// OpenGL ES has no initial values for uniforms, so one that has such a value becomes a constant. A source lists those
/// that are given a value instead in a line that starts with this. That line and what follows stay in the translation.
inline constexpr const char *assignedUniformsPragma = "#pragma vitrine_assigned";

struct EsProgram {
    std::vector<GlslSource> sources;
    QString failure; ///< What this version lacks. The sources are then of no use.
};

/// Brings the stages of a program, in their order and in any GLSL, to one version of OpenGL ES from 300 up.
/// Empty stages stay empty. Qt3D can set no `uint` and no oblong matrix there, so such a uniform becomes an `int`, or
/// the smallest square matrix that holds it.
[[nodiscard]] VITRINE_API EsProgram translateForEs(std::vector<GlslSource> sources, int version);

} // namespace Vitrine
