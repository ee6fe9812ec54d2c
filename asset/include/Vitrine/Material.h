#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Texture.h>
#include <Vitrine/Value.h>

#include <map>
#include <variant>

namespace Vitrine {

/// Named, typed values and textures.
struct VITRINE_API Properties {
    std::map<QString, Value> values;
    std::map<QString, TextureRef> textures;

    [[nodiscard]] Value value(const QString &name, const Value &fallback = {}) const;
    [[nodiscard]] const TextureRef *texture(const QString &name) const;

    bool operator==(const Properties &) const = default;
};

/// glTF's shading. PbrModel.h names the properties.
struct VITRINE_API PbrShading {
    bool unlit = false;

    bool operator==(const PbrShading &) const = default;
};

/// The shading of YAML scenes, for Asset::shapes. The properties are the floats `ambient`, `diffuse`, `specular` and
/// `reflection`, and either the value or the texture `color`.
struct VITRINE_API RayTracedShading {
    bool operator==(const RayTracedShading &) const = default;
};

struct VITRINE_API ShaderSource {
    QString path;
    QByteArray code;

    bool operator==(const ShaderSource &) const = default;
};

/// A user's own shaders, which write display values. The properties are their uniforms.
struct VITRINE_API GlslShading {
    ShaderSource vertex; ///< Both are empty for the built-in Phong.
    ShaderSource fragment;
    std::map<QString, Place> uniformPlaces; ///< Where each property is set, for warnings.

    bool operator==(const GlslShading &) const = default;
};

/// A type that a program registers by name. Material::properties are the PBR values for when it has not.
struct VITRINE_API CustomShading {
    QString type;
    Properties properties;

    bool operator==(const CustomShading &) const = default;
};

enum class AlphaMode { Opaque, Mask, Blend };

struct VITRINE_API Material {
    QString name;
    std::variant<PbrShading, RayTracedShading, GlslShading, CustomShading> shading;
    Properties properties;
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5F;
    bool doubleSided = false;
    Place place; ///< Where it is defined. In a JSON file the pointer leads a save to the text of each value.
    bool receivesShadows = true;

    bool operator==(const Material &) const = default;
};

} // namespace Vitrine
