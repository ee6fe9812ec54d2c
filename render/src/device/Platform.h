#pragma once

// What only Linux has. With VITRINE_PORTABLE, as on other systems, there is no drawing without a display.
namespace Vitrine::Platform {

/// Whether Qt, as it is set up now, would take a platform that cannot show a window with OpenGL.
[[nodiscard]] bool lacksDisplay();
/// Whether a driver says that it can draw with no display.
[[nodiscard]] bool offersHeadless();
/// Sets Qt up to draw with no display.
void goHeadless();
[[nodiscard]] bool isHeadless();

} // namespace Vitrine::Platform
