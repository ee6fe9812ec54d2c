#pragma once

#include "CustomTypes.h"
#include "LoadedAsset.h"

namespace Vitrine::Quick3D {

/// The objects of an asset's materials and textures. Each is made when it is first needed.
class Materials {
public:
    struct Entry {
        std::vector<QQuick3DObject *> passes; ///< The first has the properties.
        VertexNeeds needs;
        DrivenObject driven;
        std::optional<MaterialDescription> custom;
        std::map<QString, DrivenObject> textures;
        bool unlit = false;

        [[nodiscard]] bool blends(size_t pass) const;
    };

    /// `owner` becomes the parent of the objects.
    Materials(LoadedAsset &loaded, ObjectFactory &factory, const QStringList &modules, QQuick3DObject *owner)
        : m_loaded(loaded), m_factory(factory), m_types(factory, loaded.describedTypes, modules), m_owner(owner) {}

    bool mipmaps = true;
    float pointSize = 0;

    /// -1 is the default material. `unlit` is for points and lines with no normals.
    const Entry &entry(int material, bool unlit = false);
    /// Takes the material's values from the model.
    void update(int material);

private:
    [[nodiscard]] const Material &posed(int material) const;
    void apply(Entry &entry, const Material &material);
    [[nodiscard]] QQuick3DTextureData *imageOf(const TextureRef &reference);

    LoadedAsset &m_loaded;
    ObjectFactory &m_factory;
    CustomTypes m_types;
    QQuick3DObject *m_owner;
    std::map<std::pair<int, bool>, Entry> m_entries;
    std::map<int, QQuick3DTextureData *> m_images;
};

} // namespace Vitrine::Quick3D
