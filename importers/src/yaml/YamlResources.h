#pragma once

#include "YamlDocument.h"
#include "vox/VoxFile.h"

#include <QHash>

namespace Vitrine::Yaml {

/// The files that a scene names by id. Each is read when it is first used, and added to the asset once.
/// A use that leads to nothing fit gives -1, after a warning.
class Resources {
public:
    /// Of all of a scene's grids together.
    static constexpr size_t maxVoxelCells = size_t(1) << 28;

    Resources(const Document &document, Field table, Asset &asset);

    [[nodiscard]] bool contains(Field id) const;
    /// An index of Asset::textures.
    [[nodiscard]] int texture(Field id, const Sampler &sampler);
    /// An index of Asset::textures.
    [[nodiscard]] int palette(Field id);
    /// An index of Asset::voxelGrids.
    [[nodiscard]] int voxelGrid(Field id);

private:
    struct Entry {
        Field field;
        std::optional<QString> path; ///< Empty if no file was found; not set before the search.
    };
    struct Voxels {
        std::optional<Vox::File> file;
        std::optional<int> palette;
        std::optional<int> grid;
    };

    /// The entry of an existing file with one of the extensions, or null.
    const Entry *find(Field id, const QString &use, const QStringList &extensions);
    [[nodiscard]] QString locate(Field entry) const;
    Voxels *voxels(Field id, const QString &use);
    void warnOfFault(Field field, const InputError &fault) const;

    const Document &m_document;
    Asset &m_asset;
    QHash<QString, Entry> m_entries;
    QStringList m_ids;
    QHash<QString, int> m_images;                            ///< By path.
    std::map<std::tuple<int, Filter, Wrap>, int> m_textures; ///< By image and sampling.
    std::map<QString, Voxels> m_voxels;                      ///< By path.
    size_t m_voxelCells = 0;
};

} // namespace Vitrine::Yaml
