#pragma once

#include <Vitrine/Api.h>

namespace Vitrine::Workaround {

/// On OpenGL ES, QOpenGLTexture takes sRGB for a compressed format and makes no mipmaps, which then read as black.
[[nodiscard]] VITRINE_API bool skipsSrgbMipmaps();

} // namespace Vitrine::Workaround
