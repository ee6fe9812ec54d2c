#include "StoredGrids.h"

#include "TexelStore.h"

namespace Vitrine::RayTrace {
namespace {

constexpr uchar farthest = 254;

/// Lowers each cell's distance to one more than that of the 13 neighbours that come before it, in the order `step`.
/// The grid has a border of one cell.
template <int step>
void sweep(std::vector<uchar> &distances, glm::ivec3 padded) {
    const ptrdiff_t row = padded.x;
    const ptrdiff_t slice = row * padded.y;
    std::vector<uchar> nearest(row);
    for (int k = 1; k < padded.z - 1; ++k) {
        for (int j = 1; j < padded.y - 1; ++j) {
            uchar *own =
                distances.data() + (step > 0 ? k : padded.z - 1 - k) * slice + (step > 0 ? j : padded.y - 1 - j) * row;
            const uchar *beside = own - step * row;
            const uchar *below = own - step * slice;
            for (ptrdiff_t x = 0; x < row; ++x)
                nearest[x] = std::min(std::min(beside[x], below[x]), std::min(below[x - row], below[x + row]));
            int last = farthest;
            for (ptrdiff_t x = step > 0 ? 1 : row - 2; x > 0 && x < row - 1; x += step) {
                const int around = std::min(std::min(nearest[x - 1], nearest[x]), nearest[x + 1]);
                last = std::min(std::min(around + 1, int(own[x])), last + 1);
                own[x] = uchar(last);
            }
        }
    }
}

/// Writes each cell's palette index, and how many cells are empty on every side of it. That is its chessboard distance
/// from a full cell, less one, found as in Rosenfeld and Pfaltz, "Sequential Operations in Digital Picture
/// Processing" (1966).
void storeGrid(const VoxelGrid &grid, uchar *texels) {
    const glm::ivec3 padded = grid.size + 2;
    std::vector<uchar> distances(size_t(padded.x) * padded.y * padded.z, farthest);
    const auto forEachCell = [&](auto visit) {
        size_t cell = 0;
        for (size_t z = 1; z <= size_t(grid.size.z); ++z) {
            for (size_t y = 1; y <= size_t(grid.size.y); ++y) {
                uchar *row = &distances[(z * padded.y + y) * padded.x + 1];
                for (int x = 0, width = grid.size.x; x < width; ++x)
                    visit(cell++, row[x]);
            }
        }
    };
    const char *colors = grid.cells.data();
    forEachCell([=](size_t cell, uchar &distance) { distance = colors[cell] != 0 ? 0 : farthest; });
    sweep<1>(distances, padded);
    sweep<-1>(distances, padded);
    forEachCell([=](size_t cell, uchar distance) {
        texels[cell * 2] = colors[cell];
        texels[cell * 2 + 1] = std::max(distance - 1, 0);
    });
}

} // namespace

std::vector<glm::vec4> storeGrids(RenderContext &context, Parameters &parameters) {
    TexelStore texels(2);
    std::vector<glm::vec4> stored;
    for (const VoxelGrid &grid : context.asset().voxelGrids) {
        stored.emplace_back(0);
        if (grid.cells.size() > texels.room()) {
            context.report({Severity::Warning,
                            {context.asset().path},
                            QString("the voxel grid \"%1\" is left out: this device has room for %2 cells in all")
                                .arg(grid.name, QString::number(TexelStore::capacity()))});
        } else if (!grid.cells.empty()) {
            const TexelStore::Run run = texels.append(grid.cells.size());
            storeGrid(grid, run.bytes);
            stored.back() = {grid.size, run.start};
        }
    }
    const TexelStore::Upload upload = std::move(texels).upload();
    upload.texture->setParent(context.owner());
    parameters.set("voxelStore", upload.texture);
    parameters.set("voxelRowBits", QVariant(upload.rowBits));
    return stored;
}

} // namespace Vitrine::RayTrace
