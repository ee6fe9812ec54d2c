#pragma once

#include <glm/glm.hpp>

#include <bit>
#include <vector>

namespace Vitrine::Scans {

/// Finds equal points in a list, by their indices.
class PointSet {
public:
    /// With room for `count` points.
    explicit PointSet(size_t count) : m_slots(std::bit_ceil(count + count / 2 + 2), empty) {}

    /// The index under which an equal point of `points` was added; or else `index`, which is then added.
    /// The point must be finite.
    uint32_t add(const glm::dvec3 &point, uint32_t index, const std::vector<glm::dvec3> &points) {
        const size_t mask = m_slots.size() - 1;
        for (size_t slot = hashOf(point) & mask;; slot = (slot + 1) & mask) {
            if (m_slots[slot] == empty)
                return m_slots[slot] = index;
            if (points[m_slots[slot]] == point)
                return m_slots[slot];
        }
    }

    /// Says which point is soon to be added. A large set spends its time waiting for memory.
    void expect(const glm::dvec3 &point) const { __builtin_prefetch(&m_slots[hashOf(point) & (m_slots.size() - 1)]); }

private:
    /// The sum makes -0 into 0, which equals it.
    [[nodiscard]] static uint64_t hashOf(const glm::dvec3 &point) {
        uint64_t hash = 0;
        for (int axis = 0; axis < 3; ++axis) {
            hash = (hash ^ std::bit_cast<uint64_t>(point[axis] + 0.0)) * 0x9E3779B97F4A7C15;
            hash ^= hash >> 32;
        }
        return hash * 0x9E3779B97F4A7C15 >> 24;
    }

    static constexpr uint32_t empty = ~0U;

    std::vector<uint32_t> m_slots;
};

/// Whether floats can hold it.
[[nodiscard]] inline bool isFinite(const glm::dvec3 &point) {
    return std::abs(point.x) + std::abs(point.y) + std::abs(point.z) <= std::numeric_limits<float>::max();
}

} // namespace Vitrine::Scans
