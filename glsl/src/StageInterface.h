#pragma once

#include <Vitrine/GlslReflection.h>

namespace Vitrine {

/// What one stage declares outside blocks, in order. An input is `used` if any function names it.
struct StageInterface {
    std::vector<GlslVariable> uniforms;
    std::vector<GlslVariable> inputs;
    std::vector<GlslVariable> outputs;
};

/// The source must compile. glslang's reflection leaves out unused uniforms and all locations, and lists an array of
/// structs without bound. So names and types come from the preprocessed text, and numbers and use from the reflection.
[[nodiscard]] StageInterface readStageInterface(const GlslSource &source, GlslDialect dialect);

} // namespace Vitrine
