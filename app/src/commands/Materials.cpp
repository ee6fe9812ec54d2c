#include "Materials.h"

#include <Vitrine/MaterialRegistry.h>

namespace Vitrine::App {

Diagnostics loadShippedMaterials() {
    // The tests compile the shipped shaders, so a launch need not.
    return loadMaterialDescriptions(":/vitrine/materials", ShaderChecks::None).diagnostics;
}

Diagnostics loadMaterials(const CommandLine &line) {
    Diagnostics all = loadShippedMaterials();
    for (const QString &folder : line.texts("materials")) {
        const Diagnostics found = loadMaterialDescriptions(folder).diagnostics;
        all.insert(all.end(), found.begin(), found.end());
    }
    return all;
}

} // namespace Vitrine::App
