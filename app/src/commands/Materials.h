#pragma once

#include "Staging.h"

namespace Vitrine::App {

Diagnostics loadShippedMaterials();
/// Loads the materials that ship with the program, and then the descriptions of each `--materials` folder.
[[nodiscard]] Diagnostics loadMaterials(const CommandLine &line);

} // namespace Vitrine::App
