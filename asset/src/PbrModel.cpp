#include <Vitrine/PbrModel.h>

#include <limits>

namespace Vitrine {

std::span<const PbrValue> pbrValues() {
    constexpr double unlimited = std::numeric_limits<double>::infinity();
    static const std::vector<PbrValue> values{
        {"baseColorFactor", "pbrMetallicRoughness/baseColorFactor", glm::vec4(1), 0, 1, true},
        {"metallicFactor", "pbrMetallicRoughness/metallicFactor", 1.0},
        {"roughnessFactor", "pbrMetallicRoughness/roughnessFactor", 1.0},
        {"normalScale", "normalTexture/scale", 1.0, -unlimited, unlimited},
        {"occlusionStrength", "occlusionTexture/strength", 1.0},
        {"emissiveFactor", "emissiveFactor", glm::vec3(0), 0, 1, true},
        {"emissiveStrength", "extensions/KHR_materials_emissive_strength/emissiveStrength", 1.0, 0, unlimited},
        {"ior", "extensions/KHR_materials_ior/ior", 1.5, 0, unlimited},
        {"specularFactor", "extensions/KHR_materials_specular/specularFactor", 1.0},
        {"specularColorFactor", "extensions/KHR_materials_specular/specularColorFactor", glm::vec3(1), 0, unlimited,
         true},
        {"clearcoatFactor", "extensions/KHR_materials_clearcoat/clearcoatFactor", 0.0},
        {"clearcoatRoughnessFactor", "extensions/KHR_materials_clearcoat/clearcoatRoughnessFactor", 0.0},
        {"clearcoatNormalScale", "extensions/KHR_materials_clearcoat/clearcoatNormalTexture/scale", 1.0, -unlimited,
         unlimited},
        {"sheenColorFactor", "extensions/KHR_materials_sheen/sheenColorFactor", glm::vec3(0), 0, 1, true},
        {"sheenRoughnessFactor", "extensions/KHR_materials_sheen/sheenRoughnessFactor", 0.0},
        {"transmissionFactor", "extensions/KHR_materials_transmission/transmissionFactor", 0.0},
        {"thicknessFactor", "extensions/KHR_materials_volume/thicknessFactor", 0.0, 0, unlimited},
        // 0 stands for the infinite distance that glTF takes by default.
        {"attenuationDistance", "extensions/KHR_materials_volume/attenuationDistance", 0.0, 0, unlimited},
        {"attenuationColor", "extensions/KHR_materials_volume/attenuationColor", glm::vec3(1), 0, 1, true},
        {"iridescenceFactor", "extensions/KHR_materials_iridescence/iridescenceFactor", 0.0},
        {"iridescenceIor", "extensions/KHR_materials_iridescence/iridescenceIor", 1.3, 1, unlimited},
        {"iridescenceThicknessMinimum", "extensions/KHR_materials_iridescence/iridescenceThicknessMinimum", 100.0, 0,
         unlimited},
        {"iridescenceThicknessMaximum", "extensions/KHR_materials_iridescence/iridescenceThicknessMaximum", 400.0, 0,
         unlimited},
        {"anisotropyStrength", "extensions/KHR_materials_anisotropy/anisotropyStrength", 0.0},
        {"anisotropyRotation", "extensions/KHR_materials_anisotropy/anisotropyRotation", 0.0, -unlimited, unlimited},
        {"diffuseFactor", "extensions/KHR_materials_pbrSpecularGlossiness/diffuseFactor", glm::vec4(1), 0, 1, true},
        {"glossySpecularFactor", "extensions/KHR_materials_pbrSpecularGlossiness/specularFactor", glm::vec3(1), 0, 1,
         true},
        {"glossinessFactor", "extensions/KHR_materials_pbrSpecularGlossiness/glossinessFactor", 1.0},
        {"dispersion", "extensions/KHR_materials_dispersion/dispersion", 0.0, 0, unlimited},
        {"diffuseTransmissionFactor", "extensions/KHR_materials_diffuse_transmission/diffuseTransmissionFactor", 0.0},
        {"diffuseTransmissionColorFactor",
         "extensions/KHR_materials_diffuse_transmission/diffuseTransmissionColorFactor", glm::vec3(1), 0, 1, true},
    };
    return values;
}

std::span<const PbrTexture> pbrTextures() {
    static const std::vector<PbrTexture> textures{
        {"baseColorTexture", "pbrMetallicRoughness/baseColorTexture", true},
        {"metallicRoughnessTexture", "pbrMetallicRoughness/metallicRoughnessTexture"},
        {"normalTexture", "normalTexture"},
        {"occlusionTexture", "occlusionTexture"},
        {"emissiveTexture", "emissiveTexture", true},
        {"specularTexture", "extensions/KHR_materials_specular/specularTexture"},
        {"specularColorTexture", "extensions/KHR_materials_specular/specularColorTexture", true},
        {"clearcoatTexture", "extensions/KHR_materials_clearcoat/clearcoatTexture"},
        {"clearcoatRoughnessTexture", "extensions/KHR_materials_clearcoat/clearcoatRoughnessTexture"},
        {"clearcoatNormalTexture", "extensions/KHR_materials_clearcoat/clearcoatNormalTexture"},
        {"sheenColorTexture", "extensions/KHR_materials_sheen/sheenColorTexture", true},
        {"sheenRoughnessTexture", "extensions/KHR_materials_sheen/sheenRoughnessTexture"},
        {"transmissionTexture", "extensions/KHR_materials_transmission/transmissionTexture"},
        {"thicknessTexture", "extensions/KHR_materials_volume/thicknessTexture"},
        {"iridescenceTexture", "extensions/KHR_materials_iridescence/iridescenceTexture"},
        {"iridescenceThicknessTexture", "extensions/KHR_materials_iridescence/iridescenceThicknessTexture"},
        {"anisotropyTexture", "extensions/KHR_materials_anisotropy/anisotropyTexture"},
        {"diffuseTexture", "extensions/KHR_materials_pbrSpecularGlossiness/diffuseTexture", true},
        {"specularGlossinessTexture", "extensions/KHR_materials_pbrSpecularGlossiness/specularGlossinessTexture", true},
        {"diffuseTransmissionTexture", "extensions/KHR_materials_diffuse_transmission/diffuseTransmissionTexture"},
        {"diffuseTransmissionColorTexture",
         "extensions/KHR_materials_diffuse_transmission/diffuseTransmissionColorTexture", true},
    };
    return textures;
}

Value pbrValue(const Material &material, const QString &name) {
    if (const auto found = material.properties.values.find(name); found != material.properties.values.end())
        return found->second;
    for (const PbrValue &value : pbrValues()) {
        if (name == QLatin1String(value.name))
            return value.fallback;
    }
    return {};
}

bool usesSpecularGlossiness(const Material &material) {
    return material.properties.values.contains("glossinessFactor");
}

} // namespace Vitrine
