#include "GltfParts.h"

#include "gltf/Schema.h"

#include <Vitrine/PbrModel.h>

#include <set>

namespace Vitrine::Export {
namespace {

using Slot = std::tuple<int, QString, bool>;

JsonTree toJson(const TextureRef &reference, bool animated) {
    JsonTree object;
    object.set("index", reference.texture);
    if (reference.texCoord != 0)
        object.set("texCoord", reference.texCoord);
    if (animated || reference.matrix() != glm::mat3(1)) {
        JsonTree transform;
        transform.set("offset", reference.offset).set("rotation", reference.rotation).set("scale", reference.scale);
        object.set("extensions/KHR_texture_transform", std::move(transform));
    }
    return object;
}

JsonTree toJson(const Material &material, int index, const std::set<Slot> &animated) {
    JsonTree object = JsonTree::named(material.name);
    for (const PbrTexture &model : pbrTextures()) {
        if (const TextureRef *reference = material.properties.texture(model.name))
            object.set(model.gltfPath, toJson(*reference, animated.contains({index, model.name, false})));
    }
    for (const PbrValue &model : pbrValues()) {
        if (material.properties.values.contains(model.name))
            object.set(model.gltfPath, material.properties.value(model.name));
    }
    if (material.alphaMode != AlphaMode::Opaque)
        object.set("alphaMode", Gltf::alphaModeNames[size_t(material.alphaMode)]);
    if (material.alphaMode == AlphaMode::Mask || animated.contains({index, {}, false}))
        object.set("alphaCutoff", material.alphaCutoff);
    if (material.doubleSided)
        object.set("doubleSided", true);

    if (const auto *custom = std::get_if<CustomShading>(&material.shading)) {
        const QString properties = Gltf::customPropertiesPath;
        object.set(Gltf::customTypePath, custom->type).set(properties, {});
        for (const auto &[name, value] : custom->properties.values)
            object.set(properties + '/' + Gltf::pointerToken(name), value);
        for (const auto &[name, reference] : custom->properties.textures)
            object.set(properties + '/' + Gltf::pointerToken(name),
                       toJson(reference, animated.contains({index, name, true})));
    } else if (std::get<PbrShading>(material.shading).unlit) {
        object.set("extensions/KHR_materials_unlit", {});
    }
    return object;
}

} // namespace

void writeMaterials(const Asset &asset, JsonTree &root) {
    std::set<Slot> animated;
    for (const Animation &animation : asset.animations) {
        for (const Channel &channel : animation.channels) {
            if (const auto *target = std::get_if<MaterialTarget>(&channel.target))
                animated.emplace(target->material, target->name, target->custom);
        }
    }
    for (int index = 0; index < int(asset.materials.size()); ++index)
        root.append("materials", toJson(asset.materials[index], index, animated));
}

} // namespace Vitrine::Export
