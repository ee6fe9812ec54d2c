#include "TypeLookup.h"

#include "CustomPasses.h"
#include "CustomValues.h"

#include <Vitrine/Asset.h>

#include <QRegularExpression>

namespace Vitrine {
namespace {

/// Whether the stage relies on Qt3D's model matrix, which the nodes of one instanced draw would share.
bool needsModelMatrix(const StageCode &stage) {
    static const QRegularExpression matrices(R"(\b(?:(?:inverseM|m)odel(?:Matrix|View|Normal)|mvp\b))");
    return stage.source && (stage.stage == ShaderStage::Vertex || !stage.source->graph.isEmpty() ||
                            QString::fromLatin1(stage.code).contains(matrices));
}

FoundType lookUp(const QString &name) {
    const auto unusable = [&](const QString &why, const QString &advice = {}) {
        return FoundType{nullptr,
                         QString("the material type \"%1\" %2, so its PBR values are drawn%3").arg(name, why, advice)};
    };
    FoundType found{findMaterialType(name)};
    if (!found.type) {
        const QString suggestion = didYouMean(name, materialTypeNames());
        return unusable("is not registered", "; load its description with --materials DIR, or call "
                                             "GLTF2Importer::registerCustomMaterial()" +
                                                 suggestion);
    }
    std::vector<Technique> techniques = assembleTechniques(found.type->description);
    std::erase_if(techniques, [](const Technique &one) { return one.format.api != ShaderFormat::Api::OpenGL; });
    if (techniques.empty())
        return unusable("has no OpenGL or OpenGLES shaders");
    if (const QString graph = missingGraph(techniques); !graph.isEmpty())
        return unusable(QString("needs the shader graph \"%1\", which is missing").arg(graph));
    for (const Technique &technique : techniques) {
        for (const std::vector<StageCode> &stages : technique.passes)
            found.needsOwnEntity |= std::ranges::any_of(stages, needsModelMatrix);
    }
    return found;
}

} // namespace

const FoundType &TypeLookup::find(const Material &material, Diagnostics &diagnostics) {
    const QString &name = std::get<CustomShading>(material.shading).type;
    const auto [entry, isNew] = m_types.try_emplace(name);
    FoundType &found = entry->second;
    if (isNew)
        found = lookUp(name);
    if (found.type)
        std::ranges::move(checkValues(material, found.type->description), std::back_inserter(diagnostics));
    else if (isNew)
        diagnostics.push_back({Severity::Warning, placeInExtension(material, "type"), found.fault});
    return found;
}

Diagnostics checkCustomMaterials(const Asset &asset) {
    Diagnostics diagnostics;
    TypeLookup types;
    for (const Material &material : asset.materials) {
        if (std::holds_alternative<CustomShading>(material.shading))
            types.find(material, diagnostics);
    }
    return diagnostics;
}

} // namespace Vitrine
