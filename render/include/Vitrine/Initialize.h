#pragma once

#include <Vitrine/Api.h>

namespace Vitrine {

/// Call this before making the QGuiApplication. It chooses Qt3D's OpenGL renderer and a 3.3 core context, lets Qt Quick
/// share textures with it, and on Linux with no display sets Qt up to draw without one.
VITRINE_API void initialize();

/// The part of initialize() that still works once the application exists, for windows and engines made afterwards.
/// Loading the QML module calls it.
VITRINE_API void chooseOpenGL();

/// Whether initialize() found no display, so that windows cannot be shown.
[[nodiscard]] VITRINE_API bool isHeadless();

} // namespace Vitrine
