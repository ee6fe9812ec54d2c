// Morten Mikkelsen, "Simulation of Wrinkled Surfaces Revisited" (2008). Around each distinct vertex, the
// triangles that touch along an edge and agree on handedness form a group. Its tangent is the mean of theirs, each
// projected off the normal and weighted by the triangle's angle at the vertex.

#include <Vitrine/Tangents.h>

#include <QHashFunctions>

#include <bit>
#include <cstring>
#include <numeric>

namespace Vitrine {
namespace {

constexpr uint32_t none = ~uint32_t(0);

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv;
};

glm::vec3 directionOf(const glm::dvec3 &vector) {
    const double length = glm::length(vector);
    return length > 0 && std::isfinite(length) ? vector / length : glm::dvec3(0);
}

glm::vec3 flattened(const glm::vec3 &vector, const glm::vec3 &normal) {
    return directionOf(vector - normal * glm::dot(normal, vector));
}

glm::vec4 anyTangent(const glm::vec3 &normal) {
    return {flattened(std::abs(normal.x) < 0.9F ? glm::vec3(1, 0, 0) : glm::vec3(0, 0, -1), normal), 1};
}

/// For each vertex, the first that equals it. The result must not depend on how the mesh is indexed.
std::vector<uint32_t> weld(const std::vector<Vertex> &vertices) {
    std::vector<uint32_t> table(std::bit_ceil(2 * vertices.size()), none);
    std::vector<uint32_t> firsts(vertices.size());
    for (uint32_t index = 0; index < vertices.size(); ++index) {
        const Vertex &vertex = vertices[index];
        size_t slot = qHashBits(&vertex, sizeof vertex) & (table.size() - 1);
        while (table[slot] != none && std::bit_cast<std::array<uint32_t, 8>>(vertices[table[slot]]) !=
                                          std::bit_cast<std::array<uint32_t, 8>>(vertex))
            slot = (slot + 1) & (table.size() - 1);
        if (table[slot] == none)
            table[slot] = index;
        firsts[index] = table[slot];
    }
    return firsts;
}

/// The direction in which u grows, and the handedness. All zero for a triangle with no area in space or in the image.
glm::vec4 faceTangent(const Vertex &a, const Vertex &b, const Vertex &c) {
    if (a.position == b.position || b.position == c.position || c.position == a.position)
        return glm::vec4(0);
    const glm::dvec2 toB = b.uv - a.uv;
    const glm::dvec2 toC = c.uv - a.uv;
    const double area = toB.x * toC.y - toB.y * toC.x;
    const glm::vec3 direction =
        directionOf((glm::dvec3(b.position - a.position) * toC.y - glm::dvec3(c.position - a.position) * toB.y) / area);
    // v runs down the image, so a triangle that is not mirrored has a negative area there.
    return direction == glm::vec3(0) ? glm::vec4(0) : glm::vec4(direction, area < 0 ? 1 : -1);
}

class TangentSolver {
public:
    TangentSolver(const Geometry &geometry, const DataView &uvs) {
        const DataView &positions = *geometry.attribute(Semantic::Position);
        const DataView &normals = *geometry.attribute(Semantic::Normal);
        // Adding zero turns -0 into 0, so that equal vertices have equal bits.
        m_vertices.resize(positions.count);
        for (size_t i = 0; i < positions.count; ++i)
            m_vertices[i] = {positions.at(i) + 0.0F, directionOf(glm::dvec3(normals.at(i))) + 0.0F, uvs.at(i) + 0.0F};
        m_welded = weld(m_vertices);

        const size_t triangleCount = geometry.triangleCount();
        corners.reserve(3 * triangleCount);
        m_faces.reserve(triangleCount);
        for (size_t i = 0; i < triangleCount; ++i) {
            const glm::uvec3 triangle = geometry.triangle(i);
            corners.insert(corners.end(), {triangle.x, triangle.y, triangle.z});
            m_faces.push_back(faceTangent(m_vertices[triangle.x], m_vertices[triangle.y], m_vertices[triangle.z]));
        }
    }

    void solve() {
        std::vector<uint32_t> ends(m_vertices.size() + 1);
        for (const uint32_t vertex : corners)
            ++ends[m_welded[vertex] + 1];
        std::partial_sum(ends.begin(), ends.end(), ends.begin());
        std::vector<Wedge> fan;
        std::vector<uint32_t> byVertex(corners.size());
        for (uint32_t corner = 0; corner < corners.size(); ++corner)
            byVertex[ends[m_welded[corners[corner]]]++] = corner;

        // The corners are renumbered only at the end, as each fan reads those of its neighbours.
        std::vector<uint32_t> renumbered = corners;
        tangents.assign(m_vertices.size(), glm::vec4(0));
        for (size_t vertex = 0, next = 0; vertex < m_vertices.size(); ++vertex) {
            fan.clear();
            for (; next < ends[vertex]; ++next) {
                if (m_faces[byVertex[next] / 3].w != 0)
                    fan.push_back(wedgeAt(byVertex[next]));
            }
            group(fan);
            assign(fan, m_vertices[vertex].normal, renumbered);
        }
        corners = std::move(renumbered);

        // Vertices of degenerate triangles only take what an equal vertex has.
        for (size_t vertex = 0; vertex < m_vertices.size(); ++vertex) {
            if (tangents[m_welded[vertex]].w == 0)
                tangents[m_welded[vertex]] = tangents[vertex];
        }
        for (size_t vertex = 0; vertex < m_vertices.size(); ++vertex) {
            const glm::vec4 &shared = tangents[m_welded[vertex]];
            if (tangents[vertex].w == 0)
                tangents[vertex] = shared.w != 0 ? shared : anyTangent(m_vertices[vertex].normal);
        }
    }

    std::vector<uint32_t> corners;   ///< Three vertices a triangle.
    std::vector<glm::vec4> tangents; ///< For the vertices and then their copies.
    std::vector<uint32_t> copied;    ///< The original of each copy.

private:
    /// A triangle's corner, seen from its vertex.
    struct Wedge {
        uint32_t corner = 0;
        float handedness = 0;
        uint32_t before = 0; ///< The welded neighbours.
        uint32_t after = 0;
        glm::vec3 sum{0};
        uint32_t leader = 0; ///< Leads, in steps, to the wedge that stands for its group.
    };

    [[nodiscard]] Wedge wedgeAt(uint32_t corner) const {
        const uint32_t first = corner - corner % 3;
        const uint32_t before = m_welded[corners[first + (corner + 2) % 3]];
        const uint32_t after = m_welded[corners[first + (corner + 1) % 3]];
        const Vertex &vertex = m_vertices[corners[corner]];
        const float cosine = glm::dot(flattened(m_vertices[before].position - vertex.position, vertex.normal),
                                      flattened(m_vertices[after].position - vertex.position, vertex.normal));
        const glm::vec4 &face = m_faces[corner / 3];
        return {corner, face.w, before, after,
                flattened(face, vertex.normal) * std::acos(std::clamp(cosine, -1.0F, 1.0F))};
    }

    static void group(std::vector<Wedge> &fan) {
        const auto key = [](const Wedge &wedge) { return std::tuple(wedge.handedness, wedge.before, wedge.corner); };
        std::ranges::sort(fan, {}, key);
        for (uint32_t i = 0; i < fan.size(); ++i)
            fan[i].leader = i;
        const auto leaderOf = [&](uint32_t i) {
            while (fan[i].leader != i)
                i = fan[i].leader = fan[fan[i].leader].leader;
            return i;
        };
        for (uint32_t i = 0; i < fan.size(); ++i) {
            const auto next = std::ranges::lower_bound(fan, std::tuple(fan[i].handedness, fan[i].after, 0U), {}, key);
            if (next == fan.end() || next->handedness != fan[i].handedness || next->before != fan[i].after)
                continue;
            const uint32_t own = leaderOf(i);
            const uint32_t other = leaderOf(uint32_t(next - fan.begin()));
            if (own != other) {
                fan[other].leader = own;
                fan[own].sum += fan[other].sum;
            }
        }
        for (uint32_t i = 0; i < fan.size(); ++i)
            fan[i].leader = leaderOf(i);
    }

    /// The first group that uses a vertex keeps it, and each other one with another tangent gets a copy.
    void assign(const std::vector<Wedge> &fan, const glm::vec3 &normal, std::vector<uint32_t> &renumbered) {
        std::map<std::pair<uint32_t, uint32_t>, uint32_t> copies;
        for (const Wedge &wedge : fan) {
            const glm::vec3 direction = directionOf(fan[wedge.leader].sum);
            const glm::vec4 tangent(direction == glm::vec3(0) ? anyTangent(normal) : direction, wedge.handedness);
            const uint32_t vertex = corners[wedge.corner];
            if (tangents[vertex].w == 0)
                tangents[vertex] = tangent;
            if (glm::distance(tangents[vertex], tangent) < 1e-5F)
                continue;
            const auto [copy, isNew] = copies.try_emplace({vertex, wedge.leader}, uint32_t(tangents.size()));
            if (isNew) {
                tangents.push_back(tangent);
                copied.push_back(vertex);
            }
            renumbered[wedge.corner] = copy->second;
        }
    }

    std::vector<Vertex> m_vertices;
    std::vector<uint32_t> m_welded;
    std::vector<glm::vec4> m_faces;
};

void appendCopies(std::vector<VertexAttribute> &attributes, const std::vector<uint32_t> &copied) {
    for (VertexAttribute &attribute : attributes) {
        DataView &data = attribute.data;
        const size_t size = data.components * sizeOf(data.type);
        const size_t stride = (size + 3) / 4 * 4;
        const size_t count = data.count + copied.size();
        std::vector<char> bytes(count * stride);
        for (size_t i = 0; i < count; ++i) {
            const size_t source = i < data.count ? i : copied[i - data.count];
            std::memcpy(&bytes[i * stride], data.bytes.data() + data.offset + source * data.stride, size);
        }
        data = {Bytes::fromVector(std::move(bytes)), 0, stride, count, data.type, data.components, data.normalized};
    }
}

} // namespace

bool generateTangents(Geometry &geometry, int texCoordSet) {
    const DataView *uvs = geometry.attribute(Semantic::TexCoord, texCoordSet);
    if (!uvs || !geometry.attribute(Semantic::Position) || !geometry.attribute(Semantic::Normal) ||
        geometry.triangleCount() == 0)
        return false;
    TangentSolver solver(geometry, *uvs);
    solver.solve();
    if (!solver.copied.empty()) {
        appendCopies(geometry.attributes, solver.copied);
        for (MorphTarget &target : geometry.morphTargets)
            appendCopies(target.attributes, solver.copied);
        geometry.topology = Topology::Triangles;
        geometry.indices = DataView::fromIndices(std::move(solver.corners));
    }
    geometry.setAttribute(Semantic::Tangent, 0, DataView::fromFloats(std::move(solver.tangents)));
    return true;
}

} // namespace Vitrine
