#include "DracoEncoding.h"
#include "GltfParts.h"

#include "gltf/Schema.h"

#include <Asset/Usage.h>
#include <Vitrine/Parallel.h>

namespace Vitrine::Export {
namespace {

constexpr auto dracoExtension = "KHR_draco_mesh_compression";

/// As one token of a path.
QString attributeName(const VertexAttribute &attribute, const Asset &asset) {
    if (attribute.semantic == Semantic::Custom)
        return Gltf::pointerToken(asset.customAttributes.value(attribute.set, QString("_%1").arg(attribute.set)));
    const auto &kind = *std::ranges::find(Gltf::attributeKinds, attribute.semantic, &Gltf::AttributeKind::semantic);
    return kind.numbered ? QString("%1_%2").arg(kind.name).arg(attribute.set) : kind.name;
}

JsonTree toJson(const std::vector<VertexAttribute> &attributes, bool areMorphOffsets, const Asset &asset,
                GltfData &data) {
    JsonTree object;
    for (const VertexAttribute &attribute : attributes)
        object.set(attributeName(attribute, asset), data.addAttribute(attribute, areMorphOffsets));
    return object;
}

void setDracoData(JsonTree &object, const Geometry &geometry, const DracoMesh &draco, const Asset &asset,
                  GltfData &data) {
    JsonTree extension;
    extension.set("bufferView", data.addView(draco.bytes));
    for (size_t id = 0; id < geometry.attributes.size(); ++id) {
        const QString path = "attributes/" + attributeName(geometry.attributes[id], asset);
        object.set(path, data.describe(draco.attributes[id], draco.vertexCount));
        extension.set(path, id);
    }
    const bool narrow = draco.vertexCount <= std::numeric_limits<uint16_t>::max();
    object.set("indices", data.describe({.type = narrow ? ComponentType::UInt16 : ComponentType::UInt32},
                                        3 * draco.triangleCount));
    object.set(QString("extensions/") + dracoExtension, std::move(extension));
}

/// For all geometries in turn.
std::vector<std::optional<DracoMesh>> encodeAllDraco(const Asset &asset, const Packing *packing) {
    std::vector<const Geometry *> geometries;
    for (const Mesh &mesh : asset.meshes) {
        for (const Geometry &geometry : mesh.geometries)
            geometries.push_back(&geometry);
    }
    std::vector<std::optional<DracoMesh>> encoded(geometries.size());
    if (packing && packing->compression == Packing::Compression::Draco) {
        parallelFor(geometries.size(), [&](size_t i) {
            const bool keepOrder = !geometries[i]->morphTargets.empty() || dependsOnOrder(*geometries[i], asset);
            encoded[i] = encodeDraco(*geometries[i], *packing, keepOrder);
        });
    }
    return encoded;
}

JsonTree toJson(const Geometry &geometry, const std::optional<DracoMesh> &draco, const Asset &asset, GltfData &data) {
    JsonTree object;
    if (draco)
        setDracoData(object, geometry, *draco, asset, data);
    else
        object.set("attributes", toJson(geometry.attributes, false, asset, data));
    object.keyed(geometry.key);
    if (geometry.indices && !draco)
        object.set("indices", data.addIndices(geometry));
    if (geometry.topology != Topology::Triangles)
        object.set("mode", int(geometry.topology));
    if (geometry.material >= 0)
        object.set("material", geometry.material);
    for (const MorphTarget &target : geometry.morphTargets)
        object.append("targets", toJson(target.attributes, true, asset, data));

    std::map<int, std::vector<int>> variantsByMaterial;
    for (const auto &[variant, material] : geometry.variantMaterials)
        variantsByMaterial[material].push_back(variant);
    for (const auto &[material, variants] : variantsByMaterial)
        object.append("extensions/KHR_materials_variants/mappings",
                      std::move(JsonTree().set("material", material).set("variants", variants)));
    return object;
}

} // namespace

QStringList writeMeshes(const Asset &asset, JsonTree &root, GltfData &data) {
    const std::vector<std::optional<DracoMesh>> encoded = encodeAllDraco(asset, data.packing());
    auto draco = encoded.begin();
    for (const Mesh &mesh : asset.meshes) {
        JsonTree object = JsonTree::named(mesh.name);
        std::vector<QString> targetNames(mesh.morphWeights.size());
        for (const Geometry &geometry : mesh.geometries) {
            object.append("primitives", toJson(geometry, *draco++, asset, data));
            for (size_t i = 0; i < targetNames.size(); ++i)
                targetNames[i] = std::max(targetNames[i], geometry.morphTargets[i].name);
        }
        if (!mesh.morphWeights.empty())
            object.set("weights", mesh.morphWeights);
        if (!std::ranges::all_of(targetNames, &QString::isEmpty))
            object.set("extras/targetNames", targetNames);
        root.append("meshes", std::move(object));
    }
    for (const QString &name : asset.variants)
        root.append("extensions/KHR_materials_variants/variants", std::move(JsonTree().set("name", name)));
    const bool usesDraco = std::ranges::any_of(encoded, &std::optional<DracoMesh>::has_value);
    return usesDraco ? QStringList(dracoExtension) : QStringList();
}

} // namespace Vitrine::Export
