// Greedy meshing, as in Mikola Lysenko, "Meshing in a Minecraft Game" (2012).
#include "VoxelMesh.h"

#include <cstring>

namespace Vitrine::Vox {
namespace {

struct Face {
    uint32_t position; ///< In its slice, row by row.
    uchar color;
};

/// The faces of each slice of a grid. They are found in one sweep in memory order, which is what makes this quick.
class Slices {
public:
    Slices(const VoxelGrid &grid, const std::bitset<256> &clear) : m_size(grid.size), m_clear(clear) {
        for (int axis = 0; axis < 3; ++axis)
            m_faces[axis].resize(size_t(m_size[axis] + 1) * 2);
        const std::vector<uchar> outside(m_size.x);
        const auto row = [&](int y, int z) {
            const bool inside = y >= 0 && z >= 0 && y < m_size.y && z < m_size.z;
            return inside ? reinterpret_cast<const uchar *>(grid.cells.data()) + (size_t(z) * m_size.y + y) * m_size.x
                          : outside.data();
        };
        for (int z = 0; z <= m_size.z; ++z) {
            for (int y = 0; y <= m_size.y; ++y) {
                addAlongRow(row(y, z), y, z);
                addBetweenRows(1, row(y - 1, z), row(y, z), y, z);
                addBetweenRows(2, row(y, z - 1), row(y, z), y, z);
            }
        }
    }

    [[nodiscard]] std::vector<Face> take(int axis, int slice, bool positive) {
        return std::move(m_faces[axis][slice * 2 + positive]);
    }

private:
    void addAlongRow(const uchar *row, int y, int z) {
        uchar before = 0;
        for (int x = 0; x < m_size.x; before = row[x++]) {
            if (row[x] != before)
                addBetween(0, {x, y, z}, before, row[x]);
        }
        addBetween(0, {m_size.x, y, z}, before, 0);
    }

    void addBetweenRows(int axis, const uchar *before, const uchar *after, int y, int z) {
        if (std::memcmp(before, after, m_size.x) == 0)
            return;
        for (int x = 0; x < m_size.x; ++x) {
            if (before[x] != after[x])
                addBetween(axis, {x, y, z}, before[x], after[x]);
        }
    }

    void addBetween(int axis, glm::ivec3 at, uchar before, uchar after) {
        const auto shows = [&](uchar color, uchar through) {
            return color != 0 && (through == 0 || (m_clear[through] && !m_clear[color]));
        };
        const int across = (axis + 1) % 3;
        const auto position = uint32_t(at[(axis + 2) % 3] * m_size[across] + at[across]);
        if (shows(before, after))
            m_faces[axis][at[axis] * 2 + 1].push_back({position, before});
        if (shows(after, before))
            m_faces[axis][at[axis] * 2].push_back({position, after});
    }

    glm::ivec3 m_size;
    std::bitset<256> m_clear;
    std::array<std::vector<std::vector<Face>>, 3> m_faces;
};

/// Takes out of `mask` the widest, then tallest, rectangle of one colour that starts at `start`, and returns its size.
glm::ivec2 takeRectangle(std::vector<uchar> &mask, glm::ivec2 maskSize, glm::ivec2 start) {
    uchar *first = &mask[size_t(start.y) * maskSize.x + start.x];
    glm::ivec2 size(1);
    while (start.x + size.x < maskSize.x && first[size.x] == *first)
        ++size.x;
    while (start.y + size.y < maskSize.y && std::memcmp(first, first + size.y * maskSize.x, size.x) == 0)
        ++size.y;
    for (int y = 0; y < size.y; ++y)
        std::memset(first + y * maskSize.x, 0, size.x);
    return size;
}

} // namespace

std::optional<std::vector<Quad>> mergedFaces(const VoxelGrid &grid, size_t maxQuads, const std::bitset<256> &clear) {
    std::vector<Quad> quads;
    if (grid.cells.empty())
        return quads;
    Slices slices(grid, clear);
    for (uchar axis = 0; axis < 3; ++axis) {
        const glm::ivec2 size(grid.size[(axis + 1) % 3], grid.size[(axis + 2) % 3]);
        std::vector<uchar> mask(size_t(size.x) * size.y);
        for (int slice = 0; slice <= grid.size[axis]; ++slice) {
            for (const bool positive : {false, true}) {
                // In whichever order the sweep met them, a rectangle's first corner comes before its other faces.
                const std::vector<Face> faces = slices.take(axis, slice, positive);
                for (const Face &face : faces)
                    mask[face.position] = face.color;
                for (const Face &face : faces) {
                    const glm::ivec2 start(face.position % size.x, face.position / size.x);
                    if (mask[face.position] != 0)
                        quads.push_back({slice, start, takeRectangle(mask, size, start), axis, positive, face.color});
                }
            }
            if (quads.size() > maxQuads)
                return std::nullopt;
        }
    }
    return quads;
}

Geometry toGeometry(std::span<const Quad> quads, glm::vec3 offset, glm::vec3 scale) {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> texCoords;
    std::vector<uint32_t> indices;
    positions.reserve(quads.size() * 4);
    normals.reserve(quads.size() * 4);
    texCoords.reserve(quads.size() * 4);
    indices.reserve(quads.size() * 6);
    for (const Quad &quad : quads) {
        for (const int corner : {0, 1, 2, 0, 2, 3})
            indices.push_back(uint32_t(positions.size()) + (quad.positive ? corner : 3 - corner));
        glm::vec3 normal(0);
        normal[quad.axis] = quad.positive ? 1 : -1;
        for (const glm::ivec2 corner : {glm::ivec2(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
            glm::vec3 position;
            position[quad.axis] = float(quad.slice);
            position[(quad.axis + 1) % 3] = float(quad.start.x + corner.x * quad.size.x);
            position[(quad.axis + 2) % 3] = float(quad.start.y + corner.y * quad.size.y);
            positions.push_back((position + offset) * scale);
            normals.push_back(normal);
            texCoords.emplace_back((quad.color + 0.5) / 256, 0.5);
        }
    }
    Geometry geometry;
    geometry.setAttribute(Semantic::Position, 0, DataView::fromFloats(std::move(positions)));
    geometry.setAttribute(Semantic::Normal, 0, DataView::fromFloats(std::move(normals)));
    geometry.setAttribute(Semantic::TexCoord, 0, DataView::fromFloats(std::move(texCoords)));
    geometry.indices = DataView::fromIndices(std::move(indices));
    geometry.updateBounds();
    return geometry;
}

} // namespace Vitrine::Vox
