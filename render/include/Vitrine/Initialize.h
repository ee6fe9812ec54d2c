#pragma once

namespace Vitrine {

/// Call this before making the QGuiApplication. It chooses Qt3D's OpenGL renderer and a 3.3 core context, lets Qt Quick
/// share textures with it, and on Linux with no display sets Qt up to draw without one.
void initialize();

/// Whether initialize() found no display, so that windows cannot be shown.
[[nodiscard]] bool isHeadless();

} // namespace Vitrine
