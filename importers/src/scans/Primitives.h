#pragma once

#include <Vitrine/Geometry.h>

#include <glm/gtc/type_precision.hpp>

#include <span>

/// What the readers of OBJ, PLY, STL and 3MF gather: lists of values, and corners that refer to them.
namespace Vitrine::Scans {

inline constexpr uint32_t none = ~0U;

/// Linear, with 65535 for 1.
using Color = glm::u16vec4;

/// From sRGB and straight alpha, from 0 to 1.
[[nodiscard]] Color toColor(const glm::vec4 &display);
[[nodiscard]] Color toColor(const glm::u8vec4 &display);
/// Of a list that may count to 1 or to 255. Empty if all are black, as is a layer that was never painted.
[[nodiscard]] std::vector<Color> toColors(const std::vector<glm::vec4> &display);

struct VertexLists {
    std::vector<glm::dvec3> positions;
    std::vector<glm::vec2> texCoords; ///< With v = 0 at the bottom.
    std::vector<glm::vec3> normals;
    std::vector<Color> colors;
};

/// Indices of VertexLists. One past the end of its list is as good as none, but for the position.
struct Corner {
    uint32_t position = 0;
    uint32_t texCoord = none;
    uint32_t normal = none;
    uint32_t color = none;
};

/// Points, pairs of line ends, or polygons.
class Primitives {
public:
    /// One attribute's index for each corner. It takes no memory while all are none, or all are the positions'.
    class Indices {
    public:
        /// `positions` does not have this corner yet.
        void add(uint32_t index, uint32_t position, const std::vector<uint32_t> &positions) {
            if (positions.empty())
                m_followPositions = index == position;
            if (!m_own.empty() || index != (m_followPositions ? position : none))
                addOwn(index, positions);
        }
        [[nodiscard]] uint32_t at(size_t corner, uint32_t position) const {
            return m_own.empty() ? (m_followPositions ? position : none) : m_own[corner];
        }
        void followPositions() {
            m_followPositions = true;
            m_own = {};
        }
        [[nodiscard]] bool areAllNone() const { return m_own.empty() && !m_followPositions; }

    private:
        void addOwn(uint32_t index, const std::vector<uint32_t> &positions);

        bool m_followPositions = false;
        std::vector<uint32_t> m_own;
    };

    /// A polygon of more than three corners.
    struct Polygon {
        size_t firstCorner;
        size_t size;
    };

    Topology topology = Topology::Triangles; ///< Or `Points` or `Lines`.
    std::vector<uint32_t> positions;
    Indices texCoords;
    Indices normals;
    Indices colors;
    std::vector<Polygon> polygons;

    void add(const Corner &corner) {
        texCoords.add(corner.texCoord, corner.position, positions);
        normals.add(corner.normal, corner.position, positions);
        colors.add(corner.color, corner.position, positions);
        positions.push_back(corner.position);
    }
    [[nodiscard]] Corner at(size_t index) const {
        const uint32_t position = positions[index];
        return {position, texCoords.at(index, position), normals.at(index, position), colors.at(index, position)};
    }
};

/// The primitives of one mesh, by material and topology, in the order in which each first appears.
class Parts {
public:
    struct Part {
        int material;
        Primitives primitives;
    };

    /// It stays valid until the next call.
    [[nodiscard]] Primitives &of(int material, Topology topology) {
        if (m_last >= m_parts.size() || m_parts[m_last].material != material ||
            m_parts[m_last].primitives.topology != topology)
            choose(material, topology);
        return m_parts[m_last].primitives;
    }
    /// With one corner it is a point, and with two a line.
    void addFace(int material, std::span<const Corner> corners);
    void addPolyline(int material, std::span<const Corner> corners);
    /// Each corner gets the colour that has the index of its position.
    void takeColorsFromVertices();
    /// Gives each part the material that `materials` has at the index of its own. No more can be added then.
    void renumberMaterials(const std::vector<int> &materials);

    [[nodiscard]] bool empty() const { return m_parts.empty(); }
    [[nodiscard]] std::vector<Part> take() { return std::move(m_parts); }

private:
    void choose(int material, Topology topology);

    std::vector<Part> m_parts;
    std::map<std::pair<int, Topology>, size_t> m_places;
    size_t m_last = 0;
};

} // namespace Vitrine::Scans
