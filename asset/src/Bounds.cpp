#include <Vitrine/Bounds.h>

#include <cmath>

namespace Vitrine {

glm::dvec3 Bounds::corner(int index) const {
    return {index & 1 ? max.x : min.x, index & 2 ? max.y : min.y, index & 4 ? max.z : min.z};
}

Bounds Bounds::transformed(const glm::dmat4 &matrix) const {
    if (empty())
        return {};
    const glm::dvec3 middle = matrix * glm::dvec4(center(), 1);
    glm::dvec3 reach(0);
    for (int axis = 0; axis < 3; ++axis)
        reach += glm::abs(glm::dvec3(matrix[axis])) * ((max[axis] - min[axis]) / 2);
    Bounds result;
    result.add(middle - reach);
    result.add(middle + reach);
    return result;
}

void Bounds::add(const glm::dvec3 &point) {
    if (!std::isfinite(point.x + point.y + point.z))
        return;
    min = glm::min(min, point);
    max = glm::max(max, point);
}

void Bounds::add(const Bounds &other) {
    min = glm::min(min, other.min);
    max = glm::max(max, other.max);
}

} // namespace Vitrine
