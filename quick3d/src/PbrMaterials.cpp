#include "PbrMaterials.h"

#include "QmlObjects.h"

#include <Vitrine/PbrModel.h>
#include <Vitrine/QtMath.h>

#include <set>

namespace Vitrine::Quick3D {
namespace {

/// From glTF's textures to the properties that take them.
std::vector<std::pair<const char *, const char *>> mapsOf(const Material &material) {
    std::vector<std::pair<const char *, const char *>> maps{{"normalTexture", "normalMap"},
                                                            {"occlusionTexture", "occlusionMap"},
                                                            {"emissiveTexture", "emissiveMap"},
                                                            {"clearcoatTexture", "clearcoatMap"},
                                                            {"clearcoatRoughnessTexture", "clearcoatRoughnessMap"},
                                                            {"clearcoatNormalTexture", "clearcoatNormalMap"},
                                                            {"transmissionTexture", "transmissionMap"},
                                                            {"thicknessTexture", "thicknessMap"}};
    if (usesSpecularGlossiness(material))
        maps.insert(maps.end(), {{"diffuseTexture", "albedoMap"},
                                 {"specularGlossinessTexture", "specularMap"},
                                 {"specularGlossinessTexture", "glossinessMap"}});
    else
        maps.insert(maps.end(), {{"baseColorTexture", "baseColorMap"},
                                 {"metallicRoughnessTexture", "metalnessMap"},
                                 {"metallicRoughnessTexture", "roughnessMap"},
                                 {"specularColorTexture", "specularMap"}});
    return maps;
}

} // namespace

QByteArray pbrTypeOf(const Material &material) {
    return usesSpecularGlossiness(material) ? "SpecularGlossyMaterial" : "PrincipledMaterial";
}

MaterialSettings pbrSettingsOf(const Material &material, const VertexNeeds &needs) {
    const auto number = [&](const char *name) { return pbrValue(material, name).toFloat(); };
    const auto color = [&](const char *name) { return colorForQt(pbrValue(material, name).toVec4()); };
    const auto *shading = std::get_if<PbrShading>(&material.shading);
    constexpr std::array alphaModes{"Opaque", "Mask", "Blend"};
    const float attenuationDistance = number("attenuationDistance");
    MaterialSettings settings{{
        {"lighting", shading && shading->unlit ? "NoLighting" : "FragmentLighting"},
        {"cullMode", material.doubleSided ? "NoCulling" : "BackFaceCulling"},
        {"alphaMode", alphaModes[size_t(material.alphaMode)]},
        {"alphaCutoff", material.alphaCutoff},
        {"depthDrawMode", material.alphaMode == AlphaMode::Mask ? "OpaquePrePassDepthDraw" : "OpaqueOnlyDepthDraw"},
        {"emissiveFactor",
         toQt(glm::dvec3(pbrValue(material, "emissiveFactor").toVec4() * number("emissiveStrength")))},
        {"normalStrength", number("normalScale")},
        {"occlusionAmount", number("occlusionStrength")},
        {"occlusionChannel", "R"},
        {"clearcoatAmount", number("clearcoatFactor")},
        {"clearcoatRoughnessAmount", number("clearcoatRoughnessFactor")},
        {"transmissionFactor", number("transmissionFactor")},
        {"thicknessFactor", number("thicknessFactor")},
        {"attenuationDistance", attenuationDistance > 0 ? attenuationDistance : std::numeric_limits<float>::infinity()},
        {"attenuationColor", color("attenuationColor")},
    }};
    if (usesSpecularGlossiness(material))
        settings.values.insert({{"albedoColor", color("diffuseFactor")},
                                {"specularColor", color("glossySpecularFactor")},
                                {"glossiness", number("glossinessFactor")},
                                {"glossinessChannel", "A"}});
    else
        settings.values.insert({{"baseColor", color("baseColorFactor")},
                                {"metalness", number("metallicFactor")},
                                {"metalnessChannel", "B"},
                                {"roughness", number("roughnessFactor")},
                                {"roughnessChannel", "G"},
                                {"specularAmount", number("specularFactor")},
                                {"indexOfRefraction", number("ior") > 0 ? number("ior") : 3.0F}});
    for (const auto &[texture, property] : mapsOf(material)) {
        const TextureRef *reference = material.properties.texture(texture);
        const auto *const set = std::ranges::find(needs.texCoordSets, reference ? reference->texCoord : -1);
        if (set != needs.texCoordSets.end())
            (settings.maps[property] = *reference).texCoord = int(set - needs.texCoordSets.begin());
    }
    return settings;
}

VertexNeeds pbrNeedsOf(const Material &material) {
    std::set<int> sets;
    for (const auto &[name, reference] : material.properties.textures)
        sets.insert(reference.texCoord);
    for (int set = 0; sets.size() < 2; ++set)
        sets.insert(set);
    const TextureRef *bumps = material.properties.texture("normalTexture");
    bumps = bumps ? bumps : material.properties.texture("clearcoatNormalTexture");
    return {{*sets.begin(), *std::next(sets.begin())}, bumps ? bumps->texCoord : -1};
}

VertexNeeds likelyNeeds(const Material &material) {
    return std::holds_alternative<CustomShading>(material.shading) ? VertexNeeds{.tangentSet = 0}
                                                                   : pbrNeedsOf(material);
}

} // namespace Vitrine::Quick3D
