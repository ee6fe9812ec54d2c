#include "AidGeometry.h"

#include "ViewTool.h"

namespace Vitrine::Viewer {
namespace {

constexpr size_t mostCopiedTriangles = 300'000;

glm::vec4 weightColor(float weight) {
    const float steps = 4 * weight - 2;
    return {glm::mix(glm::vec3(0.1), glm::vec3(0.95),
                     glm::clamp(glm::vec3(steps, 2 - std::abs(steps), -steps), 0.0F, 1.0F)),
            0.9};
}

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

void Lines::addBones(const AssetEntity &entity, const std::vector<bool> &isJoint, int joint, const glm::vec4 &color) {
    for (const int child : entity.asset()->nodes[joint].children) {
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

void Lines::addPoint(const glm::dvec3 &point, double radius, const glm::vec4 &color) {
    for (int axis = 0; axis < 3; ++axis)
        add(point - glm::dmat3(radius)[axis], point + glm::dmat3(radius)[axis], color, color);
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

void Triangles::add(const PosedGeometry &posed, std::span<const uint32_t> listed,
                    const std::function<glm::vec4(size_t)> &colorOf) {
    const size_t count = listed.empty() ? posed.geometry().triangleCount() : listed.size();
    m_overflows |= m_indices.size() / 3 + count * posed.placements.size() > mostCopiedTriangles;
    if (m_overflows || count == 0)
        return;
    const DataView &points = *posed.geometry().attribute(Semantic::Position);
    for (const glm::dmat4 &placement : posed.placements) {
        for (size_t i = 0; i < count; ++i) {
            const glm::uvec3 corners =
                posed.geometry().triangle(listed.empty() ? i : listed[i]) + uint32_t(m_positions.size());
            m_indices.insert(m_indices.end(), {corners.x, corners.y, corners.z});
        }
        for (size_t i = 0; i < points.count; ++i) {
            m_positions.emplace_back(glm::dvec3(placement * glm::dvec4(glm::dvec3(points.at(i)), 1)) -
                                     m_entity.origin());
            if (colorOf)
                m_colors.push_back(colorOf(i));
        }
    }
}

void Triangles::addPart(int node, int primitive) {
    const Asset &asset = *m_entity.asset();
    std::vector<bool> inside(asset.nodes.size());
    for (const int index : primitive < 0 ? subtreeOf(asset, node) : std::vector{node})
        inside[index] =
            asset.nodes[index].shape < 0 || asset.shapes[asset.nodes[index].shape].kind != Shape::Kind::Plane;
    for (const int index : m_entity.world().shownNodes) {
        if (!inside[index] || m_overflows)
            continue;
        for (const PosedGeometry &posed : posedGeometries(asset, m_entity.pose(), m_entity.world(), index, primitive))
            add(posed);
    }
}

void Triangles::addWeights(int joint) {
    const Asset &asset = *m_entity.asset();
    for (const int index : m_entity.world().shownNodes) {
        const Node &node = asset.nodes[index];
        if (node.skin < 0 || std::ranges::count(asset.skins[node.skin].joints, joint) == 0)
            continue;
        const std::vector<int> &joints = asset.skins[node.skin].joints;
        for (const PosedGeometry &posed : posedGeometries(asset, m_entity.pose(), m_entity.world(), index)) {
            const Geometry &stored = *posed.stored;
            add(posed, {}, [&](size_t vertex) {
                float weight = 0;
                for (int set = 0;
                     stored.attribute(Semantic::BoneIndex, set) && stored.attribute(Semantic::BoneWeight, set); ++set) {
                    const glm::uvec4 bones(stored.attribute(Semantic::BoneIndex, set)->at(vertex, glm::vec4(0)));
                    const glm::vec4 weights = stored.attribute(Semantic::BoneWeight, set)->at(vertex, glm::vec4(0));
                    for (int i = 0; i < 4; ++i)
                        weight += bones[i] < joints.size() && joints[bones[i]] == joint ? weights[i] : 0;
                }
                return weightColor(weight);
            });
        }
    }
}

Geometry Triangles::geometry() const {
    Geometry triangles;
    if (m_overflows)
        return triangles;
    triangles.setAttribute(Semantic::Position, 0, DataView::fromFloats(m_positions));
    if (!m_colors.empty())
        triangles.setAttribute(Semantic::Color, 0, DataView::fromFloats(m_colors));
    triangles.indices = DataView::fromIndices(m_indices);
    triangles.updateBounds();
    return triangles;
}

} // namespace Vitrine::Viewer
