// Built with the binned surface area heuristic: Ingo Wald, "On fast Construction of SAH-based Bounding Volume
// Hierarchies" (2007). Walked with skip links: Brian Smits, "Efficiency Issues for Ray Tracing" (1998).
#include "Bvh.h"

#include <algorithm>

namespace Vitrine::RayTrace {
namespace {

constexpr int binCount = 16;
/// Deeper than this, nodes are halved, so that an odd spread of shapes cannot make the tree a list.
constexpr int maxHeuristicDepth = 40;
constexpr double endless = 1e30;

double areaOf(const Bounds &box) {
    const glm::dvec3 side = box.empty() ? glm::dvec3(0) : box.max - box.min;
    return side.x * side.y + side.y * side.z + side.z * side.x;
}

int binOf(const Bounds &box, const Bounds &centers, int axis) {
    const double fraction = (box.center()[axis] - centers.min[axis]) / (centers.max[axis] - centers.min[axis]);
    return std::min(int(fraction * binCount), binCount - 1);
}

struct Split {
    double cost = std::numeric_limits<double>::infinity();
    int axis = 0;
    int bin = 0; ///< The first of the second child; 0 if there is no way to split.
};

Split cheapestSplit(std::span<const Bounds> boxes, std::span<const int> members, const Bounds &centers) {
    Split best;
    for (int axis = 0; axis < 3; ++axis) {
        if (centers.min[axis] == centers.max[axis])
            continue;
        std::array<Bounds, binCount> bins;
        std::array<double, binCount> counts{};
        for (const int member : members) {
            const int bin = binOf(boxes[member], centers, axis);
            bins[bin].add(boxes[member]);
            ++counts[bin];
        }
        std::array<double, binCount> costBefore{};
        Bounds swept;
        double count = 0;
        for (int bin = 1; bin < binCount; ++bin) {
            swept.add(bins[bin - 1]);
            count += counts[bin - 1];
            costBefore[bin] = areaOf(swept) * count;
        }
        swept = {};
        count = 0;
        for (int bin = binCount - 1; bin > 0; --bin) {
            swept.add(bins[bin]);
            count += counts[bin];
            if (const double cost = costBefore[bin] + areaOf(swept) * count; cost < best.cost)
                best = {cost, axis, bin};
        }
    }
    return best;
}

} // namespace

Bvh::Bvh(std::span<const Bounds> boxes) {
    std::vector<int> finite;
    for (int i = 0; i < int(boxes.size()); ++i) {
        if (boxes[i].empty()) {
            m_roots.push_back(int(m_nodes.size()));
            m_nodes.push_back({{glm::dvec3(-endless), glm::dvec3(endless)}, i});
        } else {
            finite.push_back(i);
        }
    }
    if (!finite.empty())
        m_roots.push_back(build(boxes, finite, 0));
}

int Bvh::build(std::span<const Bounds> boxes, std::span<int> members, int depth) {
    Node node{boxes[members.front()], members.front()};
    if (members.size() > 1) {
        Bounds centers;
        for (const int member : members) {
            node.box.add(boxes[member]);
            centers.add(boxes[member].center());
        }
        const Split split = depth < maxHeuristicDepth ? cheapestSplit(boxes, members, centers) : Split();
        size_t firstCount = members.size() / 2;
        if (split.bin > 0) {
            const auto isFirst = [&](int member) { return binOf(boxes[member], centers, split.axis) < split.bin; };
            firstCount = std::partition(members.begin(), members.end(), isFirst) - members.begin();
        }
        node.leaf = -1;
        node.axis = split.axis;
        node.children = {build(boxes, members.first(firstCount), depth + 1),
                         build(boxes, members.subspan(firstCount), depth + 1)};
    }
    m_nodes.push_back(node);
    return int(m_nodes.size()) - 1;
}

std::vector<Bvh::Step> Bvh::walk(int octant) const {
    std::vector<Step> steps;
    steps.reserve(m_nodes.size());
    for (const int root : m_roots)
        append(root, octant, steps);
    return steps;
}

void Bvh::append(int index, int octant, std::vector<Step> &steps) const {
    const Node &node = m_nodes[index];
    const size_t own = steps.size();
    steps.push_back({node.box, 0, node.leaf});
    if (node.leaf < 0) {
        const int nearer = octant >> node.axis & 1;
        append(node.children[nearer], octant, steps);
        append(node.children[1 - nearer], octant, steps);
    }
    steps[own].skip = int(steps.size());
}

} // namespace Vitrine::RayTrace
