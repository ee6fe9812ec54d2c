#include "Materials.h"

#include <Vitrine/MaterialRegistry.h>

namespace Vitrine::App {

QCommandLineOption materialsOption() {
    return {"materials", "material descriptions to load at run time; may be repeated", "DIR"};
}

Diagnostics loadMaterials(const CommandLine &line) {
    // The tests compile the shipped shaders, so a launch need not.
    Diagnostics all = loadMaterialDescriptions(":/vitrine/materials", ShaderChecks::None).diagnostics;
    for (const QString &folder : line.texts("materials")) {
        const Diagnostics found = loadMaterialDescriptions(folder).diagnostics;
        all.insert(all.end(), found.begin(), found.end());
    }
    return all;
}

} // namespace Vitrine::App
