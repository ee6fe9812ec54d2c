#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/ClassicMaterial.h>
#include <Vitrine/InterleavedGeometry.h>

#include <functional>

namespace Vitrine {

/// A run of entries in another table.
struct VITRINE_API IndexRange {
    uint32_t first = 0;
    uint32_t count = 0;

    bool operator==(const IndexRange &) const = default;
};

/// What a shader needs to find a material: `materials[variants[types[typeID].first + variant].first + materialIndex]`.
struct VITRINE_API MaterialTables {
    std::vector<IndexRange> types;            ///< For each type ID, its variants.
    std::vector<IndexRange> variants;         ///< For each variant, its materials.
    std::vector<std::vector<Image>> textures; ///< For each slot, its distinct images, decoded.
    Diagnostics diagnostics;                  ///< A warning for each image that cannot be read, and is left out.
};

template <typename T>
struct PackedMaterials : MaterialTables {
    std::vector<T> materials;
};

/// For each of a material's textures, its place among the images of its slot.
using TextureIndices = std::map<TextureType, uint32_t>;

/// The part of MaterialSet that does not depend on the user's struct.
class VITRINE_API MaterialSetBase {
public:
    static constexpr uint32_t maxIndex =
        65535; ///< Of a type, a variant or a slot. Past it, std::out_of_range is thrown.

    /// Says which slot each type of texture goes to. Types may share a slot; those that have none are ignored.
    explicit MaterialSetBase(std::map<TextureType, uint32_t> textureSlots = {});

    /// Makes the asset's materials variant 0 of the type. An asset with none gets one with no properties.
    void registerMaterials(uint32_t typeID, const Asset &asset);
    /// Another look for the same model; a number that is skipped looks like variant 0. Throws std::invalid_argument
    /// for variant 0, a type that is not registered, or another number of materials than the type has.
    void registerMaterialVariant(uint32_t typeID, uint32_t variant, std::vector<ClassicMaterial> materials);
    /// Variant 0, to change and register as another. Empty for a type that is not registered.
    [[nodiscard]] std::vector<ClassicMaterial> getMaterials(uint32_t typeID) const;

protected:
    void pack(MaterialTables &tables,
              const std::function<void(const ClassicMaterial &, const TextureIndices &)> &add) const;

private:
    std::map<TextureType, uint32_t> m_textureSlots;
    std::map<uint32_t, std::map<uint32_t, std::vector<ClassicMaterial>>> m_types;
};

/// Packs the materials of many models into one array of the user's own struct.
///
///     struct Phong {
///         glm::vec4 diffuse;
///         uint32_t diffuseLayer = 0;
///         void registerProperties(const ClassicMaterial &material) { diffuse = material.getProperty("$clr.diffuse"); }
///         void registerTextures(TextureIndices indices) { diffuseLayer = indices[TextureType::Diffuse]; }
///     };
///     MaterialSet<Phong> set({{TextureType::Diffuse, 0}});
///     set.registerMaterials(0, asset);
///     const PackedMaterials<Phong> packed = set.endRegisterMaterials();
template <typename T>
requires requires(T packed, const ClassicMaterial &material, const TextureIndices &indices) {
    packed.registerProperties(material);
    packed.registerTextures(indices);
}
class MaterialSet : public MaterialSetBase {
public:
    using MaterialSetBase::MaterialSetBase;

    /// Each distinct image is read and decoded once a slot.
    [[nodiscard]] PackedMaterials<T> endRegisterMaterials() const {
        PackedMaterials<T> packed;
        pack(packed, [&](const ClassicMaterial &material, const TextureIndices &indices) {
            T &entry = packed.materials.emplace_back();
            entry.registerProperties(material);
            entry.registerTextures(indices);
        });
        return packed;
    }
};

/// Writes the geometry's material index, or 0 if it has none, to the third component of its first texture coordinates,
/// so that geometries of many materials can share a draw. Does nothing if there is no such component.
VITRINE_API void storeMaterialIndex(InterleavedGeometry &geometry);

} // namespace Vitrine
