#pragma once

#include "scans/TextReader.h"

namespace Vitrine::Scans {

/// The materials of an OBJ's `.mtl` files, with the classic `$` names.
class MaterialLibrary {
public:
    MaterialLibrary(ImportContext &context, Asset &asset) : m_context(context), m_asset(asset) {}

    /// Adds the materials of the files that the rest of an `mtllib` line names, or warns.
    void load(TextReader &line);
    [[nodiscard]] bool isEmpty() const { return m_indices.empty(); }
    [[nodiscard]] bool hasFile() const { return !m_loaded.isEmpty(); }
    /// The asset's material of that name, or -1. Names are bytes, as two that are not UTF-8 may read alike.
    [[nodiscard]] int find(std::string_view name) const;

    /// With the values of a material that states none.
    [[nodiscard]] static Material withDefaults(Material material);

private:
    void read(const QString &path);
    void readStatement(TextReader &text, const QString &keyword, Material &material);
    [[nodiscard]] std::optional<TextureRef> readMap(TextReader &text);

    ImportContext &m_context;
    Asset &m_asset;
    QStringList m_loaded;
    QStringList m_folders; ///< Where the images of the file at hand may be.
    bool m_hasDissolve = false;
    std::map<std::string, int, std::less<>> m_indices;
    std::map<QString, int> m_images;
    std::map<std::pair<int, Wrap>, int> m_textures;
};

} // namespace Vitrine::Scans
