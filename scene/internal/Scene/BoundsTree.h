#pragma once

#include <Vitrine/Bounds.h>

#include <vector>

namespace Vitrine {

/// The union of a list of boxes. Changing one box takes time in the logarithm of their number.
class BoundsTree {
public:
    BoundsTree() = default;
    explicit BoundsTree(size_t count) : m_boxes(2 * count) {}

    void set(size_t index, const Bounds &box) {
        index += m_boxes.size() / 2;
        for (Bounds next = box; index > 0; index /= 2) {
            if (m_boxes[index].min == next.min && m_boxes[index].max == next.max)
                return;
            m_boxes[index] = next;
            next.add(m_boxes[index ^ 1]);
        }
    }
    [[nodiscard]] Bounds all() const { return m_boxes.empty() ? Bounds() : m_boxes[1]; }

private:
    /// Box `i` holds boxes `2i` and `2i + 1`. The list itself is the second half.
    std::vector<Bounds> m_boxes;
};

} // namespace Vitrine
