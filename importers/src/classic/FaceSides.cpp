#include "FaceSides.h"

#include "scans/PointSet.h"

#include <Vitrine/Pose.h>

#include <set>

namespace Vitrine {
namespace {

/// A geometry of triangles, where the first node that shows it puts it.
struct PlacedGeometry {
    int mesh;
    size_t geometry;
    int material;
    glm::dmat4 matrix;
    std::vector<uint32_t> points; ///< For each vertex. Those at one place in the world have the same.
    std::vector<bool> isBacked;   ///< For each triangle.
};

const Geometry &geometryOf(const Asset &asset, const PlacedGeometry &placed) {
    return asset.meshes[placed.mesh].geometries[placed.geometry];
}

std::vector<PlacedGeometry> placeGeometries(const Asset &asset) {
    const WorldState world(asset, Pose(asset));
    std::vector<bool> isPlaced(asset.meshes.size());
    std::vector<PlacedGeometry> all;
    for (const int node : world.shownNodes) {
        const int mesh = asset.nodes[node].mesh;
        if (mesh < 0 || isPlaced[mesh])
            continue;
        isPlaced[mesh] = true;
        for (size_t index = 0; index < asset.meshes[mesh].geometries.size(); ++index) {
            const Geometry &geometry = asset.meshes[mesh].geometries[index];
            if (geometry.triangleCount() > 0 && geometry.material >= 0 &&
                !asset.materials[geometry.material].doubleSided)
                all.push_back({mesh,
                               index,
                               geometry.material,
                               world.matrices[node],
                               {},
                               std::vector<bool>(geometry.triangleCount())});
        }
    }
    return all;
}

/// Finds the triangles that share an edge with one of another material, lie in its plane, and face the other way.
/// The two sides of a polygon share its outline, however each is cut into triangles.
class BackFinder {
public:
    void mark(const Asset &asset, std::vector<PlacedGeometry> &placed) {
        numberPoints(asset, placed);
        for (PlacedGeometry &one : placed)
            addEdges(geometryOf(asset, one), one);
        std::ranges::sort(m_edges, {}, &Edge::ends);
        markBacked();
    }

private:
    struct Edge {
        std::pair<uint32_t, uint32_t> ends;
        glm::vec3 normal;
        glm::vec3 inward; ///< From the edge into its triangle.
        uint32_t triangle;
        PlacedGeometry *owner;
    };
    static constexpr int severalMaterials = -1;

    void numberPoints(const Asset &asset, std::vector<PlacedGeometry> &placed) {
        size_t count = 0;
        for (const PlacedGeometry &one : placed)
            count += geometryOf(asset, one).vertexCount();
        Scans::PointSet known(count);
        for (PlacedGeometry &one : placed) {
            const DataView &positions = *geometryOf(asset, one).attribute(Semantic::Position);
            for (size_t vertex = 0; vertex < positions.count; ++vertex) {
                const glm::dvec3 point = one.matrix * glm::dvec4(glm::vec3(positions.at(vertex)), 1);
                const auto next = uint32_t(m_points.size());
                const uint32_t number =
                    one.points.emplace_back(Scans::isFinite(point) ? known.add(point, next, m_points) : next);
                if (number == next) {
                    m_points.push_back(point);
                    m_materials.push_back(one.material);
                } else if (m_materials[number] != one.material) {
                    m_materials[number] = severalMaterials;
                }
            }
        }
    }

    void addEdges(const Geometry &geometry, PlacedGeometry &owner) {
        const double handedness = glm::determinant(glm::dmat3(owner.matrix)) < 0 ? -1 : 1;
        for (uint32_t triangle = 0; triangle < owner.isBacked.size(); ++triangle) {
            const glm::uvec3 vertices = geometry.triangle(triangle);
            const std::array at{owner.points[vertices.x], owner.points[vertices.y], owner.points[vertices.z]};
            if (std::ranges::any_of(at, [this](uint32_t point) { return m_materials[point] != severalMaterials; }))
                continue;
            const glm::dvec3 area = glm::cross(m_points[at[1]] - m_points[at[0]], m_points[at[2]] - m_points[at[0]]);
            for (size_t i = 0; i < 3 && std::isnormal(glm::length(area)); ++i) {
                const uint32_t next = at[(i + 1) % 3];
                const glm::dvec3 normal = glm::normalize(area);
                m_edges.push_back({std::minmax(at[i], next), handedness * normal,
                                   glm::cross(normal, m_points[next] - m_points[at[i]]), triangle, &owner});
            }
        }
    }

    /// Calls `visit` for each two triangles on one edge.
    template <typename Visit>
    void forEachPair(const Visit &visit) const {
        constexpr size_t mostOnOneEdge = 16;
        for (size_t a = 0; a < m_edges.size(); ++a) {
            for (size_t b = a + 1;
                 b < std::min(a + mostOnOneEdge, m_edges.size()) && m_edges[b].ends == m_edges[a].ends; ++b)
                visit(m_edges[a], m_edges[b]);
        }
    }

    void markBacked() {
        constexpr float nearlyParallel = 0.995F;
        forEachPair([&](const Edge &a, const Edge &b) {
            if (a.owner->material != b.owner->material && glm::dot(a.normal, b.normal) < -nearlyParallel &&
                glm::dot(a.inward, b.inward) > 0)
                a.owner->isBacked[a.triangle] = b.owner->isBacked[b.triangle] = true;
        });
        // Inside a polygon, a triangle may have no edge of the outline.
        constexpr int mostRounds = 32;
        for (int round = 0, spread = 1; round < mostRounds && std::exchange(spread, 0) > 0; ++round) {
            forEachPair([&](const Edge &a, const Edge &b) {
                if (a.owner == b.owner && a.owner->isBacked[a.triangle] != b.owner->isBacked[b.triangle] &&
                    glm::dot(a.normal, b.normal) > nearlyParallel) {
                    a.owner->isBacked[a.triangle] = b.owner->isBacked[b.triangle] = true;
                    ++spread;
                }
            });
        }
    }

    std::vector<glm::dvec3> m_points;
    std::vector<int> m_materials; ///< That each point has.
    std::vector<Edge> m_edges;
};

Geometry withTriangles(Geometry geometry, const std::vector<bool> &kinds, bool kind) {
    std::vector<uint32_t> indices;
    for (size_t triangle = 0; triangle < kinds.size(); ++triangle) {
        if (const glm::uvec3 corners = geometry.triangle(triangle); kinds[triangle] == kind)
            indices.insert(indices.end(), {corners.x, corners.y, corners.z});
    }
    geometry.topology = Topology::Triangles;
    geometry.indices = DataView::fromIndices(std::move(indices));
    return geometry;
}

} // namespace

void chooseFaceSides(Asset &asset) {
    std::vector<PlacedGeometry> placed =
        asset.materials.size() > 1 ? placeGeometries(asset) : std::vector<PlacedGeometry>();
    BackFinder().mark(asset, placed);
    std::set<int> withBacked;
    std::set<int> withLone;
    for (const PlacedGeometry &one : placed) {
        const auto backed = size_t(std::ranges::count(one.isBacked, true));
        if (backed > 0)
            withBacked.insert(one.material);
        if (backed < one.isBacked.size())
            withLone.insert(one.material);
    }
    for (int material = 0; material < std::ssize(asset.materials); ++material)
        asset.materials[material].doubleSided = !withBacked.contains(material) || withLone.contains(material);

    std::map<int, int> copies;
    for (const PlacedGeometry &one : placed) {
        const auto backed = size_t(std::ranges::count(one.isBacked, true));
        if (backed == 0 || !withLone.contains(one.material))
            continue;
        const auto [copy, isNew] = copies.try_emplace(one.material, int(asset.materials.size()));
        if (isNew)
            asset.materials.emplace_back(Material(asset.materials[one.material])).doubleSided = false;
        std::vector<Geometry> &geometries = asset.meshes[one.mesh].geometries;
        if (backed < one.isBacked.size()) {
            geometries.push_back(withTriangles(geometries[one.geometry], one.isBacked, false));
            geometries[one.geometry] = withTriangles(geometries[one.geometry], one.isBacked, true);
        }
        geometries[one.geometry].material = copy->second;
    }
}

} // namespace Vitrine
