#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Asset.h>

namespace Vitrine {

/// Compiles the shaders of the asset's GLSL materials, and holds each material's values against them. Errors name the
/// shader's file and line. These are the diagnostics that an AssetEntity would give for those materials, but no
/// graphics driver or application object is needed. Safe on any thread.
[[nodiscard]] VITRINE_API Diagnostics checkShaders(const Asset &asset);

} // namespace Vitrine
