#pragma once

#include "Panorama.h"

namespace Vitrine {

/// The default environment: a colourless photo studio with soft boxes. A white matte surface is near 1 on its lit side.
[[nodiscard]] Panorama paintStudio(int height);

} // namespace Vitrine
