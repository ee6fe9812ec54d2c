#pragma once

#include <Vitrine/Asset.h>

namespace Vitrine {

/// The linear light that, at exposure 0, comes out closest to a display value. As fromDisplay() in tonemapping.glsl.
[[nodiscard]] VITRINE_API glm::vec3 fromDisplay(const glm::vec3 &display, ToneMapping toneMapping, float gamma);

} // namespace Vitrine
