#pragma once

#include <Vitrine/Geometry.h>
#include <Vitrine/Shape.h>

#include <bitset>
#include <span>

namespace Vitrine::Vox {

/// A rectangle of cell faces of one colour.
struct Quad {
    int slice = 0;    ///< Its coordinate along `axis`.
    glm::ivec2 start; ///< Along the next two axes, in the order x, y, z, x, y.
    glm::ivec2 size;
    uchar axis = 0;
    bool positive = false; ///< It faces along the axis.
    uchar color = 0;
};

/// The faces that can be seen, greedily merged; nothing if there are more than `maxQuads`.
/// Faces also show behind the colours in `clear`, such as glass.
[[nodiscard]] std::optional<std::vector<Quad>> mergedFaces(const VoxelGrid &grid, size_t maxQuads,
                                                           const std::bitset<256> &clear = {});

/// Triangles at (cell + offset) · scale, with normals, and texture coordinates in a 256 by 1 palette.
[[nodiscard]] Geometry toGeometry(std::span<const Quad> quads, glm::vec3 offset, glm::vec3 scale);

} // namespace Vitrine::Vox
