#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/GLTF2Material.h>

#include <functional>
#include <type_traits>

namespace Vitrine {

struct Asset;

/// What a `KDAB_custom_material` type name stands for. The nodes that it makes have no parent.
struct VITRINE_API MaterialType {
    MaterialDescription description;
    std::function<GLTF2MaterialProperties *()> createProperties;
    std::function<GLTF2MaterialEffect *()> createEffect;
    /// Takes what the two above made.
    std::function<GLTF2Material *(GLTF2MaterialEffect *, GLTF2MaterialProperties *)> createMaterial;

    /// A type with no generated classes.
    [[nodiscard]] static MaterialType fromDescription(const MaterialDescription &description);

    /// The type of three generated classes, or of classes derived from them.
    template <typename Material, typename Properties, typename Effect>
    [[nodiscard]] static MaterialType fromClasses() {
        static_assert(std::is_base_of_v<GLTF2Material, Material> &&
                          std::is_base_of_v<GLTF2MaterialProperties, Properties> &&
                          std::is_base_of_v<GLTF2MaterialEffect, Effect>,
                      "give the material, properties and effect classes that materialgen wrote, in this order");
        const auto createMaterial = [](GLTF2MaterialEffect *effect, GLTF2MaterialProperties *properties) {
            GLTF2Material *material = nullptr;
            if constexpr (std::is_constructible_v<Material, Effect *, Properties *>) {
                material = new Material(static_cast<Effect *>(effect), static_cast<Properties *>(properties));
            } else {
                material = new Material;
                material->setEffect(effect);
                material->bindProperties(properties);
            }
            return material;
        };
        return {Effect::description(), [] { return new Properties; }, [] { return new Effect; }, createMaterial};
    }
};

// One registry serves the process, from any thread. A name that is registered again is replaced; assets that are
// already shown keep what they were made with.

VITRINE_API void registerMaterialType(const QString &name, MaterialType type);

/// Call it before loading a file that uses the type.
template <typename Material, typename Properties, typename Effect>
void registerCustomMaterial(const QString &name) {
    registerMaterialType(name, MaterialType::fromClasses<Material, Properties, Effect>());
}

/// Null if the name is not registered.
[[nodiscard]] VITRINE_API std::shared_ptr<const MaterialType> findMaterialType(const QString &name);
/// Sorted.
[[nodiscard]] VITRINE_API QStringList materialTypeNames();

struct VITRINE_API LoadedMaterials {
    Diagnostics diagnostics;
    QStringList types; ///< Those that were registered.
    QStringList files; ///< The descriptions and shader files that were read, also the faulty ones.
};

/// Registers each description among the `.json` files of a folder, or the one file that `path` names.
/// Call it again to reload: a description with an error leaves its type as it was. Effects are only checked.
/// The folder's `.rcc` files are added to Qt's resources, once.
[[nodiscard]] VITRINE_API LoadedMaterials loadMaterialDescriptions(const QString &path,
                                                                   ShaderChecks checks = ShaderChecks::Desktop);

/// Warns of the asset's custom materials whose type is not registered or cannot be drawn, and of values that do not fit
/// their type. Needs no graphics.
[[nodiscard]] VITRINE_API Diagnostics checkCustomMaterials(const Asset &asset);

} // namespace Vitrine
