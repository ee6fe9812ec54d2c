#include "AidGeometry.h"

#include "ViewTool.h"

namespace Vitrine::Viewer {
namespace {

constexpr size_t mostOutlinedTriangles = 300'000;

} // namespace

void Lines::add(const glm::dvec3 &from, const glm::dvec3 &to, const glm::vec4 &fromColor, const glm::vec4 &toColor) {
    m_positions.insert(m_positions.end(), {from - m_origin, to - m_origin});
    m_colors.insert(m_colors.end(), {fromColor, toColor});
}

void Lines::addBox(const Bounds &bounds, const glm::vec4 &color) {
    for (int corner = 0; corner < 8 && !bounds.empty(); ++corner) {
        for (const int axis : {1, 2, 4}) {
            if (!(corner & axis))
                add(bounds.corner(corner), bounds.corner(corner | axis), color, color);
        }
    }
}

void Lines::addSkeleton(const AssetEntity &entity, const glm::vec4 &color) {
    const Asset &asset = *entity.asset();
    std::vector<bool> isJoint(asset.nodes.size());
    for (const Skin &skin : asset.skins) {
        for (const int joint : skin.joints)
            isJoint[joint] = true;
    }
    for (const int joint : entity.world().shownNodes) {
        for (const int child : asset.nodes[joint].children) {
            const glm::dvec3 head = entity.world().matrices[joint][3];
            const glm::dvec3 tail = entity.world().matrices[child][3];
            if (!isJoint[joint] || !isJoint[child] || head == tail)
                continue;
            // A slim double pyramid, thick near the joint, shows which way the bone points.
            const glm::dquat turn = Viewpoint::lookingAt(head, tail).rotation;
            const auto waist = [&](int i) {
                const glm::dvec3 side(i % 2 ? 0 : 1 - i % 4, i % 2 ? 2 - i % 4 : 0, 0);
                return glm::mix(head, tail, 0.15) + turn * side * (0.07 * glm::distance(head, tail));
            };
            for (int i = 0; i < 4; ++i) {
                for (const glm::dvec3 &end : {head, tail, waist(i + 1)})
                    add(waist(i), end, color, color);
            }
        }
    }
}

Geometry Lines::geometry() const {
    Geometry lines{.topology = Topology::Lines};
    lines.setAttribute(Semantic::Position, 0, DataView::fromFloats(m_positions));
    lines.setAttribute(Semantic::Color, 0, DataView::fromFloats(m_colors));
    lines.updateBounds();
    return lines;
}

Grid::Grid(const Bounds &model) : centre(model.center()), radius(3 * (model.radius() > 0 ? model.radius() : 1)) {
    step = std::pow(10, std::floor(std::log10(radius / 5)));
    // Just above the lowest point, so that it does not fight with a floor.
    centre.y = (model.empty() ? 0 : model.min.y) + 2e-4 * radius;
}

Bounds Grid::bounds() const {
    const glm::dvec3 reach(radius, 0, radius);
    return {centre - reach, centre + reach};
}

void Grid::addTo(Lines &lines, const glm::vec3 &color) const {
    constexpr int pieces = 12;
    const int count = int(radius / step) + 1;
    for (const int along : {0, 2}) {
        const int across = 2 - along;
        for (int i = -count; i <= count; ++i) {
            const double number = std::round(centre[across] / step) + i;
            const glm::vec3 axisColor = along == 0 ? glm::vec3(0.9, 0.33, 0.33) : glm::vec3(0.33, 0.55, 0.95);
            const glm::vec4 ink =
                number == 0 ? glm::vec4(axisColor, 0.7) : glm::vec4(color, std::fmod(number, 10) == 0 ? 0.4 : 0.14);
            const auto point = [&](int piece) {
                glm::dvec3 result = centre;
                result[across] = number * step;
                result[along] += radius * piece / pieces;
                return result;
            };
            const auto faded = [&](int piece) {
                const double rest = std::max(0.0, 1 - glm::distance(point(piece), centre) / radius);
                return ink * glm::vec4(1, 1, 1, rest * rest * (3 - 2 * rest));
            };
            for (int piece = -pieces; piece < pieces; ++piece) {
                if (faded(piece).a + faded(piece + 1).a > 0)
                    lines.add(point(piece), point(piece + 1), faded(piece), faded(piece + 1));
            }
        }
    }
}

Geometry subtreeTriangles(const AssetEntity &entity, int node) {
    const Asset &asset = *entity.asset();
    const WorldState &world = entity.world();
    std::vector<bool> inside(asset.nodes.size());
    for (const int index : subtreeOf(asset, node))
        inside[index] = asset.nodes[index].mesh >= 0;

    std::vector<glm::vec3> positions;
    std::vector<uint32_t> indices;
    for (const int index : world.shownNodes) {
        const Node &part = asset.nodes[index];
        if (!inside[index] || (part.shape >= 0 && asset.shapes[part.shape].kind == Shape::Kind::Plane))
            continue;
        for (const Geometry &stored : asset.meshes[part.mesh].geometries) {
            const bool skinned = isSkinned(part, stored);
            const std::vector<glm::dmat4> placements =
                skinned ? std::vector{glm::dmat4(1)} : world.placements(asset, index);
            if (indices.size() / 3 + stored.triangleCount() * placements.size() > mostOutlinedTriangles)
                return {};
            if (stored.triangleCount() == 0 || !stored.attribute(Semantic::Position))
                continue;
            const Geometry moved =
                deformed(stored, entity.pose().nodes[index].morphWeights,
                         skinned ? world.jointMatrices(asset.skins[part.skin]) : std::vector<glm::dmat4>());
            const DataView &points = *moved.attribute(Semantic::Position);
            for (const glm::dmat4 &placement : placements) {
                for (size_t i = 0; i < moved.triangleCount(); ++i) {
                    const glm::uvec3 corners = moved.triangle(i) + uint32_t(positions.size());
                    indices.insert(indices.end(), {corners.x, corners.y, corners.z});
                }
                for (size_t i = 0; i < points.count; ++i)
                    positions.emplace_back(glm::dvec3(placement * glm::dvec4(glm::dvec3(points.at(i)), 1)) -
                                           entity.origin());
            }
        }
    }
    Geometry triangles;
    triangles.setAttribute(Semantic::Position, 0, DataView::fromFloats(std::move(positions)));
    triangles.indices = DataView::fromIndices(std::move(indices));
    triangles.updateBounds();
    return triangles;
}

} // namespace Vitrine::Viewer
