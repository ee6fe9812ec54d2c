#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Material.h>

#include <span>

namespace Vitrine {

/// A value of the PBR model. Its name is its key in Material::properties and in shaders.
struct VITRINE_API PbrValue {
    const char *name;
    const char *gltfPath; ///< Below a glTF material, such as `pbrMetallicRoughness/baseColorFactor`.
    Value fallback;       ///< The value when a material has none; it also gives the type.
    double min = 0;
    double max = 1;
    bool color = false; ///< Linear RGB or RGBA.
};

struct VITRINE_API PbrTexture {
    const char *name;
    const char *gltfPath;
    bool srgb = false;
};

[[nodiscard]] VITRINE_API std::span<const PbrValue> pbrValues();
[[nodiscard]] VITRINE_API std::span<const PbrTexture> pbrTextures();

/// The material's value of that name, or the model's fallback.
[[nodiscard]] VITRINE_API Value pbrValue(const Material &material, const QString &name);

/// Specular-glossiness shading is in force for a material that has the value `glossinessFactor`.
[[nodiscard]] VITRINE_API bool usesSpecularGlossiness(const Material &material);

} // namespace Vitrine
