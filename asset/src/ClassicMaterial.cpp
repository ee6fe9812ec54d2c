#include <Vitrine/ClassicMaterial.h>

#include <Vitrine/PbrModel.h>

#include <algorithm>
#include <array>

namespace Vitrine {
namespace {

struct TextureNames {
    const char *classic;
    const char *pbr = nullptr;
};

constexpr std::array<TextureNames, size_t(TextureType::Unknown) + 1> textureNames{{
    {"$tex.diffuse", "baseColorTexture"},
    {"$tex.specular"},
    {"$tex.ambient"},
    {"$tex.emissive", "emissiveTexture"},
    {"$tex.height"},
    {"$tex.normals", "normalTexture"},
    {"$tex.shininess"},
    {"$tex.opacity"},
    {"$tex.displacement"},
    {"$tex.lightmap", "occlusionTexture"},
    {"$tex.reflection"},
    {"$tex.unknown"},
}};

ClassicMaterial toClassic(const Asset &asset, const Material &material) {
    ClassicMaterial classic{material.name};
    for (const auto &[name, value] : material.properties.values)
        classic.properties[name] = value.toVec4({0, 0, 0, value.rows() == 3 ? 1 : 0});
    const bool hasClassicNames =
        std::ranges::any_of(classic.properties, [](const auto &property) { return property.first.startsWith('$'); });
    if (!hasClassicNames) {
        const glm::vec4 base =
            pbrValue(material, usesSpecularGlossiness(material) ? "diffuseFactor" : "baseColorFactor").toVec4();
        classic.properties["$clr.diffuse"] = glm::vec4(glm::vec3(base), 1);
        classic.properties["$clr.emissive"] = pbrValue(material, "emissiveFactor").toVec4();
        classic.properties["$mat.opacity"] = {material.alphaMode == AlphaMode::Opaque ? 1 : base.a, 0, 0, 0};
    }
    for (size_t type = 0; type < textureNames.size(); ++type) {
        const TextureRef *reference = material.properties.texture(textureNames[type].classic);
        if (!reference && !hasClassicNames && textureNames[type].pbr)
            reference = material.properties.texture(textureNames[type].pbr);
        if (reference && reference->texture >= 0 && asset.textures[reference->texture].image >= 0)
            classic.textures[TextureType(type)] = asset.images[asset.textures[reference->texture].image];
    }
    return classic;
}

} // namespace

QString textureName(TextureType type) {
    return textureNames.at(size_t(type)).classic;
}

glm::vec4 ClassicMaterial::getProperty(const QString &property, const glm::vec4 &fallback) const {
    const auto found = properties.find(property);
    return found == properties.end() ? fallback : found->second;
}

std::vector<ClassicMaterial> classicMaterials(const Asset &asset) {
    std::vector<ClassicMaterial> materials;
    materials.reserve(asset.materials.size());
    for (const Material &material : asset.materials)
        materials.push_back(toClassic(asset, material));
    return materials;
}

} // namespace Vitrine
