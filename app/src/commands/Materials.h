#pragma once

#include "Staging.h"

#include <Vitrine/Asset.h>

namespace Vitrine::App {

Diagnostics loadShippedMaterials();
/// Loads the materials that ship with the program, and then the descriptions of each `--materials` folder.
[[nodiscard]] Diagnostics loadMaterials(const CommandLine &line);
/// Registers the asset's types that those two have not, from descriptions beside it. Nobody has asked for them, so
/// their faults are only warnings.
[[nodiscard]] Diagnostics loadMaterialsBeside(const Asset &asset);

} // namespace Vitrine::App
