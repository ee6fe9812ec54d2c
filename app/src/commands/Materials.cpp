#include "Materials.h"

#if __has_include(<Vitrine/MaterialRegistry.h>)
#include <Vitrine/MaterialRegistry.h>
#else
namespace Vitrine {
Diagnostics loadMaterialDescriptions(const QString &) {
    return {};
}
} // namespace Vitrine
#endif

namespace Vitrine::App {

QCommandLineOption materialsOption() {
    return {"materials", "material descriptions to load at run time; may be repeated", "DIR"};
}

Diagnostics loadMaterials(const CommandLine &line) {
    Diagnostics all;
    for (const QString &folder : line.texts("materials")) {
        const Diagnostics found = loadMaterialDescriptions(folder);
        all.insert(all.end(), found.begin(), found.end());
    }
    return all;
}

} // namespace Vitrine::App
