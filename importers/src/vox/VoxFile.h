#pragma once

#include "ImportContext.h"
#include "VoxSceneGraph.h"

namespace Vitrine::Vox {

struct Model {
    glm::ivec3 size{0};
    Bytes voxels; ///< Four bytes each: x, y, z and the palette index.

    /// The corner of a cell that Placement::matrix turns about.
    [[nodiscard]] glm::ivec3 middle() const { return size / 2; }
    [[nodiscard]] VoxelGrid grid() const;
};

/// A MagicaVoxel file, with Z up.
struct File {
    static constexpr int maxModelSide = 256;
    static constexpr size_t maxMergedCells = size_t(512) * 512 * 512;

    QString path;
    std::vector<Model> models;         ///< At least one.
    std::vector<Placement> placements; ///< Empty if there is no scene graph, or it shows nothing.
    bool hasSceneGraph = false;
    QStringList layers;
    QImage palette;                      ///< 256 by 1, with a colour at its palette index.
    std::map<int, Dictionary> materials; ///< By palette index.

    /// Throws InputError.
    [[nodiscard]] static File read(ImportContext &context, const QString &path);

    /// All that the scene graph shows, or else the first model, in one grid. Throws InputError.
    [[nodiscard]] VoxelGrid mergedGrid() const;
    /// Adds the palette to an asset, and returns the index of its texture.
    int addPalette(Asset &asset) const;
};

} // namespace Vitrine::Vox
