#include "GltfParts.h"

#include "gltf/Schema.h"

namespace Vitrine::Export {
namespace {

JsonTree toJson(const std::vector<VertexAttribute> &attributes, GltfData &data) {
    JsonTree object;
    for (const VertexAttribute &attribute : attributes) {
        const auto &kind = *std::ranges::find(Gltf::attributeKinds, attribute.semantic, &Gltf::AttributeKind::semantic);
        object.set(kind.numbered ? QString("%1_%2").arg(kind.name).arg(attribute.set) : kind.name,
                   data.addAttribute(attribute));
    }
    return object;
}

JsonTree toJson(const Geometry &geometry, GltfData &data) {
    JsonTree object;
    object.set("attributes", toJson(geometry.attributes, data)).keyed(geometry.key);
    if (geometry.indices)
        object.set("indices", data.addIndices(*geometry.indices, geometry.vertexCount()));
    if (geometry.topology != Topology::Triangles)
        object.set("mode", int(geometry.topology));
    if (geometry.material >= 0)
        object.set("material", geometry.material);
    for (const MorphTarget &target : geometry.morphTargets)
        object.append("targets", toJson(target.attributes, data));

    std::map<int, std::vector<int>> variantsByMaterial;
    for (const auto &[variant, material] : geometry.variantMaterials)
        variantsByMaterial[material].push_back(variant);
    for (const auto &[material, variants] : variantsByMaterial)
        object.append("extensions/KHR_materials_variants/mappings",
                      std::move(JsonTree().set("material", material).set("variants", variants)));
    return object;
}

} // namespace

void writeMeshes(const Asset &asset, JsonTree &root, GltfData &data) {
    for (const Mesh &mesh : asset.meshes) {
        JsonTree object = JsonTree::named(mesh.name);
        std::vector<QString> targetNames(mesh.morphWeights.size());
        for (const Geometry &geometry : mesh.geometries) {
            object.append("primitives", toJson(geometry, data));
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
}

} // namespace Vitrine::Export
