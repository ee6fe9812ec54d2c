#include <Asset/Usage.h>

namespace Vitrine {
namespace {

void addUser(std::vector<int> &users, int user) {
    if (users.empty() || users.back() != user)
        users.push_back(user);
}

} // namespace

std::vector<int> materialsOf(const Geometry &geometry) {
    std::set<int> materials{geometry.material};
    for (const auto &[variant, material] : geometry.variantMaterials)
        materials.insert(material);
    materials.erase(-1);
    return {materials.begin(), materials.end()};
}

bool hasCustomMaterial(const Geometry &geometry, const Asset &asset) {
    return std::ranges::any_of(materialsOf(geometry), [&](int material) {
        return std::holds_alternative<CustomShading>(asset.materials[material].shading);
    });
}

bool dependsOnOrder(const Geometry &geometry, const Asset &asset) {
    return hasCustomMaterial(geometry, asset) || std::ranges::any_of(materialsOf(geometry), [&](int material) {
               return asset.materials[material].alphaMode == AlphaMode::Blend;
           });
}

int imageOf(const TextureRef &reference, const Asset &asset) {
    return size_t(reference.texture) < asset.textures.size() ? asset.textures[reference.texture].image : -1;
}

Usage::Usage(const Asset &asset)
    : nodesOfMesh(asset.meshes.size()), meshesOfMaterial(asset.materials.size()), materialsOfImage(asset.images.size()),
      meshes(asset.meshes.size()), materials(asset.materials.size()), textures(asset.textures.size()),
      images(asset.images.size()) {
    for (int node = 0; node < int(asset.nodes.size()); ++node) {
        if (const int mesh = asset.nodes[node].mesh; mesh >= 0) {
            nodesOfMesh[mesh].push_back(node);
            meshes[mesh] = true;
        }
    }
    for (int mesh = 0; mesh < int(asset.meshes.size()); ++mesh) {
        for (const Geometry &geometry : asset.meshes[mesh].geometries) {
            for (const int material : materialsOf(geometry)) {
                addUser(meshesOfMaterial[material], mesh);
                materials[material] = materials[material] || meshes[mesh];
            }
        }
    }
    for (const Shape &shape : asset.shapes) {
        if (shape.material >= 0)
            materials[shape.material] = true;
    }
    for (const Animation &animation : asset.animations) {
        for (const Channel &channel : animation.channels) {
            if (const auto *target = std::get_if<MaterialTarget>(&channel.target))
                materials[target->material] = true;
        }
    }
    const auto use = [&](const TextureRef &reference) {
        if (size_t(reference.texture) >= textures.size())
            return;
        textures[reference.texture] = true;
        for (const int image :
             {asset.textures[reference.texture].image, asset.textures[reference.texture].fallbackImage}) {
            if (image >= 0)
                images[image] = true;
        }
    };
    for (int material = 0; material < int(asset.materials.size()); ++material) {
        forEachTexture(asset.materials[material], [&](const QString &, const TextureRef &reference, bool) {
            if (const int image = imageOf(reference, asset); image >= 0)
                addUser(materialsOfImage[image], material);
            if (materials[material])
                use(reference);
        });
    }
    if (asset.sky) {
        for (const auto &[slot, reference] : asset.sky->textures)
            use(reference);
    }
}

} // namespace Vitrine
