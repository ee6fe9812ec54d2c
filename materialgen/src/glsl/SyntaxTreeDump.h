#pragma once

#include <Vitrine/GlslReflection.h>

#include <string_view>

namespace Vitrine {

/// What one stage declares outside blocks. `used` says whether any function names the variable.
struct StageInterface {
    std::vector<GlslVariable> uniforms;
    std::vector<GlslVariable> inputs;
    std::vector<GlslVariable> outputs;
};

/// Reads the "Linker Objects" of glslang's printed syntax tree. Its reflection leaves out what is not in use, and
/// newer releases do not install the headers that the tree itself needs.
[[nodiscard]] StageInterface readStageInterface(std::string_view dump);

} // namespace Vitrine
