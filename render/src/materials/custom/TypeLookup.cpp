#include "TypeLookup.h"

#include "CustomValues.h"
#include "ShaderGraphs.h"

#include <Glsl/MaterialShaders.h>
#include <MaterialGen/LitShaders.h>
#include <Vitrine/Asset.h>

namespace Vitrine {
namespace {

void noteWhatIsRead(const StageCode &stage, FoundType &found) {
    if (!stage.source)
        return;
    const ShaderNeeds needs = findShaderNeeds(stage.code);
    found.readsTime |= needs.time && !found.type->description.property("time");
    if (stage.source->isSurface) {
        found.readsTangents |= mentions(*stage.source, "tangent") || mentions(*stage.source, "bitangent");
        found.readsNormals |= movesVertices(*stage.source);
        return;
    }
    // The nodes of one instanced draw would share Qt3D's model matrix.
    found.needsOwnEntity |= isGraph(stage) || stage.stage == ShaderStage::Vertex || needs.modelMatrix;
    found.readsNormals |= isGraph(stage) || needs.normals;
    found.readsTangents |=
        needs.tangents || (stage.stage == ShaderStage::Fragment && graphText(stage).contains("worldTangent"));
}

FoundType lookUp(const QString &name) {
    const auto unusable = [&](const QString &why, const QString &advice = {}) {
        return FoundType{nullptr,
                         QString("the material type \"%1\" %2, so its PBR values are drawn%3").arg(name, why, advice)};
    };
    FoundType found{findMaterialType(name)};
    if (!found.type) {
        const QString suggestion = didYouMean(name, materialTypeNames());
        return unusable("is not registered",
                        "; load the folder of its description, with --materials DIR or from the viewer's File menu" +
                            suggestion);
    }
    std::vector<Technique> techniques = assembleTechniques(found.type->description);
    std::erase_if(techniques, [](const Technique &one) { return one.format.api != ShaderFormat::Api::OpenGL; });
    if (techniques.empty())
        return unusable("has no OpenGL or OpenGLES shaders");
    if (const QString graph = missingGraph(techniques); !graph.isEmpty())
        return unusable(QString("needs the shader graph \"%1\", which is missing").arg(graph),
                        graph.startsWith("qrc:") ? "; put a .rcc file that holds it beside the description" : "");
    found.isLit = isLitByScene(found.type->description);
    for (const Technique &technique : techniques) {
        for (const std::vector<StageCode> &stages : technique.passes) {
            for (const StageCode &stage : stages)
                noteWhatIsRead(stage, found);
        }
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
    const auto isRead = [&](const QString &uniform) { return isReadByAShader(uniform, found.type->description); };
    if (found.type)
        std::ranges::move(checkValues(material, found.type->description, isRead), std::back_inserter(diagnostics));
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
