#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Asset.h>

namespace Vitrine {

/// assimp's aiTextureType, less one.
enum class TextureType {
    Diffuse,
    Specular,
    Ambient,
    Emissive,
    Height,
    Normals,
    Shininess,
    Opacity,
    Displacement,
    LightMap,
    Reflection,
    Unknown,
};

/// The name of such a texture in Material::properties: `$tex.diffuse`, `$tex.lightmap` and so on.
[[nodiscard]] VITRINE_API QString textureName(TextureType type);

/// A material as named vectors and indexed textures.
struct VITRINE_API ClassicMaterial {
    QString name;
    /// Colours, such as `$clr.diffuse`, are (r, g, b, 1). Numbers, such as `$mat.opacity`, are (x, 0, 0, 0).
    std::map<QString, glm::vec4> properties;
    std::map<TextureType, Image> textures; ///< An image may have only a path.

    [[nodiscard]] glm::vec4 getProperty(const QString &property, const glm::vec4 &fallback = glm::vec4(0)) const;
};

/// One for each of the asset's materials, with all of its values. Where a format has no classic names, as in glTF, the
/// base colour, emission, normal map and occlusion stand for Diffuse and opacity, Emissive, Normals and LightMap.
[[nodiscard]] VITRINE_API std::vector<ClassicMaterial> classicMaterials(const Asset &asset);

} // namespace Vitrine
