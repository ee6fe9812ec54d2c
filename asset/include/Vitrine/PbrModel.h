#pragma once

#include <Vitrine/Material.h>

#include <span>

namespace Vitrine {

/// A value of the PBR model. Its name is its key in Material::properties and in shaders.
struct PbrValue {
    const char *name;
    const char *gltfPath; ///< Below a glTF material, such as `pbrMetallicRoughness/baseColorFactor`.
    Value fallback;       ///< The value when a material has none; it also gives the type.
    double min = 0;
    double max = 1;
    bool color = false; ///< Linear RGB or RGBA.
};

struct PbrTexture {
    const char *name;
    const char *gltfPath;
    bool srgb = false;
};

[[nodiscard]] std::span<const PbrValue> pbrValues();
[[nodiscard]] std::span<const PbrTexture> pbrTextures();

/// The material's value of that name, or the model's fallback.
[[nodiscard]] Value pbrValue(const Material &material, const QString &name);

/// Specular-glossiness shading is in force for a material that has the value `glossinessFactor`.
[[nodiscard]] bool usesSpecularGlossiness(const Material &material);

} // namespace Vitrine
