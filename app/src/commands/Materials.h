#pragma once

#include "CommandLine.h"

namespace Vitrine::App {

[[nodiscard]] QCommandLineOption materialsOption();
Diagnostics loadShippedMaterials();
/// Loads the materials that ship with the program, and then the descriptions of each `--materials` folder.
[[nodiscard]] Diagnostics loadMaterials(const CommandLine &line);

} // namespace Vitrine::App
