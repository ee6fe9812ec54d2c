#pragma once

#include <Vitrine/Asset.h>

namespace Vitrine {

/// Calls `visit(slot, reference, isCustom)` for each texture of a Material, or of a constant one.
template <typename AnyMaterial, typename Visit>
void forEachTexture(AnyMaterial &material, const Visit &visit) {
    for (auto &[slot, reference] : material.properties.textures)
        visit(slot, reference, false);
    if (auto *custom = std::get_if<CustomShading>(&material.shading)) {
        for (auto &[slot, reference] : custom->properties.textures)
            visit(slot, reference, true);
    }
}

/// Empty for a material of another shading.
[[nodiscard]] inline QString customTypeOf(const Material &material) {
    const auto *custom = std::get_if<CustomShading>(&material.shading);
    return custom ? custom->type : QString();
}

/// Those of all variants, each once, and without the default material.
[[nodiscard]] VITRINE_API std::vector<int> materialsOf(const Geometry &geometry);
[[nodiscard]] VITRINE_API bool hasCustomMaterial(const Geometry &geometry, const Asset &asset);
/// Whether the order of its triangles can show: it is blended, or a custom material may blend it.
[[nodiscard]] VITRINE_API bool dependsOnOrder(const Geometry &geometry, const Asset &asset);
/// The image that a reference shows, or -1.
[[nodiscard]] VITRINE_API int imageOf(const TextureRef &reference, const Asset &asset);

/// Its own file, and every other that it was read from.
[[nodiscard]] inline QStringList sourceFilesOf(const Asset &asset) {
    return QStringList(asset.path) + asset.dependencies;
}

/// Who uses each part of an asset: for each, the indices of its users, rising.
struct VITRINE_API Usage {
    std::vector<std::vector<int>> nodesOfMesh;
    std::vector<std::vector<int>> meshesOfMaterial;
    std::vector<std::vector<int>> materialsOfImage;
    // Whether something that is drawn or animated leads to it.
    std::vector<bool> meshes;
    std::vector<bool> materials;
    std::vector<bool> textures;
    std::vector<bool> images;

    explicit Usage(const Asset &asset);
};

} // namespace Vitrine
