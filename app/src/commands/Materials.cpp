#include "Materials.h"

#include "NearbyDescriptions.h"

#include <Asset/Usage.h>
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

Diagnostics loadMaterialsBeside(const Asset &asset) {
    static const QStringList given = materialTypeNames();
    std::set<QString> lacking;
    for (const Material &material : asset.materials) {
        if (const QString type = customTypeOf(material); !type.isEmpty() && !given.contains(type))
            lacking.insert(type);
    }
    const QMap<QString, QString> files = lacking.empty() ? QMap<QString, QString>() : descriptionsBeside(asset.path);
    Diagnostics all;
    for (const QString &type : lacking) {
        if (files.contains(type))
            std::ranges::copy(loadMaterialDescriptions(files[type]).diagnostics, std::back_inserter(all));
    }
    for (Diagnostic &diagnostic : all)
        diagnostic.severity = Severity::Warning;
    return all;
}

} // namespace Vitrine::App
