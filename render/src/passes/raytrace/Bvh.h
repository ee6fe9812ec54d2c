#pragma once

#include <Vitrine/Bounds.h>

#include <array>
#include <span>
#include <vector>

namespace Vitrine::RayTrace {

/// A bounding volume hierarchy with one box in each leaf, for a walk that needs no stack.
class Bvh {
public:
    /// A ray that meets the box goes on to the next step, and one that misses it to `skip`.
    struct Step {
        Bounds box;
        int skip = 0;
        int leaf = -1; ///< The index of the box that the tree was built from.
    };

    /// An empty box stands for something without end, which every ray has to try.
    explicit Bvh(std::span<const Bounds> boxes);

    /// The walk for rays of one octant, nearer children first. Bit `i` is set if they fall along axis `i`.
    [[nodiscard]] std::vector<Step> walk(int octant) const;

private:
    struct Node {
        Bounds box;
        int leaf = -1;
        int axis = 0;
        std::array<int, 2> children{};
    };

    int build(std::span<const Bounds> boxes, std::span<int> members, int depth);
    void append(int node, int octant, std::vector<Step> &steps) const;

    std::vector<Node> m_nodes;
    std::vector<int> m_roots;
};

} // namespace Vitrine::RayTrace
