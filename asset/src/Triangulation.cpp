#include <Asset/Triangulation.h>

#include <algorithm>

namespace Vitrine {
namespace {

/// Positive for a turn to the left.
double turnOf(const glm::dvec2 &a, const glm::dvec2 &b, const glm::dvec2 &c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

glm::dvec3 areaVectorOf(std::span<const glm::dvec3> corners) {
    glm::dvec3 sum(0);
    for (size_t i = 2; i < corners.size(); ++i)
        sum += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    return sum;
}

bool isConvex(std::span<const glm::dvec3> corners, const glm::dvec3 &normal) {
    for (size_t i = 0, count = corners.size(); i < count; ++i) {
        const glm::dvec3 &middle = corners[(i + 1) % count];
        if (glm::dot(glm::cross(middle - corners[i], corners[(i + 2) % count] - middle), normal) <= 0)
            return false;
    }
    return true;
}

/// Cuts off corners whose triangles hold no other corner, until three are left.
class EarClipper {
public:
    EarClipper(std::span<const glm::dvec3> corners, const glm::dvec3 &normal) : m_budget(std::ssize(corners) * 10'000) {
        const glm::dvec3 size = glm::abs(normal);
        const int axis = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;
        const auto count = uint32_t(corners.size());
        for (uint32_t i = 0; i < count; ++i) {
            const glm::dvec3 offset = corners[i] - corners[0];
            const glm::dvec2 point(offset[(axis + 1) % 3],
                                   normal[axis] < 0 ? -offset[(axis + 2) % 3] : offset[(axis + 2) % 3]);
            m_ring.push_back({point, (i + count - 1) % count, (i + 1) % count});
        }
        for (uint32_t i = 0; i < count; ++i) {
            if (turnAt(i) <= 0)
                m_dents.push_back(i);
        }
        std::ranges::sort(m_dents, {}, [this](uint32_t corner) { return m_ring[corner].point.x; });
    }

    bool run(std::vector<uint32_t> &triangles) {
        uint32_t corner = 1;
        for (size_t left = m_ring.size(); left > 2; --left) {
            if (left > 3 && m_budget > 0)
                corner = nextEar(corner, left);
            Corner &ear = m_ring[corner];
            triangles.insert(triangles.end(), {ear.before, corner, ear.after});
            m_ring[ear.before].after = ear.after;
            m_ring[ear.after].before = ear.before;
            ear.isCut = true;
            // Skipping one keeps the triangles small, and so quick to test.
            corner = m_ring[ear.after].after;
        }
        return m_budget > 0;
    }

private:
    struct Corner {
        glm::dvec2 point;
        uint32_t before;
        uint32_t after;
        bool isCut = false;
    };

    [[nodiscard]] double turnAt(uint32_t corner) const {
        return turnOf(m_ring[m_ring[corner].before].point, m_ring[corner].point, m_ring[m_ring[corner].after].point);
    }

    /// A polygon that crosses itself may have no ear. The flattest corner then does the least harm.
    uint32_t nextEar(uint32_t corner, size_t left) {
        uint32_t flattest = corner;
        for (; left > 0; --left, corner = m_ring[corner].after) {
            if (--m_budget <= 0 || isEar(corner))
                return corner;
            if (std::abs(turnAt(corner)) < std::abs(turnAt(flattest)))
                flattest = corner;
        }
        return flattest;
    }

    bool isEar(uint32_t corner) {
        const glm::dvec2 &a = m_ring[m_ring[corner].before].point;
        const glm::dvec2 &b = m_ring[corner].point;
        const glm::dvec2 &c = m_ring[m_ring[corner].after].point;
        const double turn = turnOf(a, b, c);
        if (turn <= 0)
            return a == b || b == c || a == c;
        // A corner on the triangle's edge is in the way too, also if rounding has moved it off.
        const double slack = -1e-9 * turn;
        auto dent = std::ranges::lower_bound(m_dents, std::min({a.x, b.x, c.x}), {},
                                             [this](uint32_t one) { return m_ring[one].point.x; });
        for (const double end = std::max({a.x, b.x, c.x}); dent != m_dents.end() && m_ring[*dent].point.x <= end;
             ++dent, --m_budget) {
            const glm::dvec2 &point = m_ring[*dent].point;
            if (!m_ring[*dent].isCut && turnOf(a, b, point) >= slack && turnOf(b, c, point) >= slack &&
                turnOf(c, a, point) >= slack && point != a && point != b && point != c)
                return false;
        }
        return true;
    }

    std::vector<Corner> m_ring;
    std::vector<uint32_t> m_dents; ///< The corners that are not convex, from left to right.
    ptrdiff_t m_budget;
};

} // namespace

bool triangulate(std::span<const glm::dvec3> corners, std::vector<uint32_t> &triangles) {
    triangles.clear();
    const glm::dvec3 normal = areaVectorOf(corners);
    if (std::isnormal(glm::dot(normal, normal)) && !isConvex(corners, normal))
        return EarClipper(corners, normal).run(triangles);
    for (uint32_t i = 2; i < corners.size(); ++i)
        triangles.insert(triangles.end(), {0, i - 1, i});
    return true;
}

} // namespace Vitrine
