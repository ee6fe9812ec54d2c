#pragma once

#include <Vitrine/MaterialDescription.h>

namespace Vitrine {

/// Compiles each pass as each technique gets it, and compares the uniforms with the properties.
void checkShaders(const MaterialDescription &description, ShaderChecks checks, Diagnostics &diagnostics);

} // namespace Vitrine
