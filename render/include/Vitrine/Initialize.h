#pragma once

#include <Vitrine/Api.h>

namespace Vitrine {

/// Call this before making the QGuiApplication. It chooses Qt3D's OpenGL renderer, lets Qt Quick share textures with
/// it, and fills in what the default QSurfaceFormat leaves unset: desktop OpenGL if the driver has 3.3, else OpenGL
/// ES 3. On Linux, where no platform could show a window, it sets Qt up to draw without one.
VITRINE_API void initialize();

/// The same, for a program that shows no window. It uses no display, even if one is named, unless the driver needs it.
VITRINE_API void initializeHeadless();

/// The part of initialize() that still works once the application exists, for windows and engines made afterwards.
/// Loading the QML module calls it.
VITRINE_API void chooseOpenGL();

/// Whether initialize() found no display, so that windows cannot be shown.
[[nodiscard]] VITRINE_API bool isHeadless();

} // namespace Vitrine
