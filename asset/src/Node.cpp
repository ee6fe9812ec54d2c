#include <Vitrine/Node.h>

namespace Vitrine {

Transform Transform::fromMatrix(const glm::dmat4 &matrix) {
    Transform transform;
    transform.translation = matrix[3];
    glm::dmat3 axes(matrix);
    transform.scale = {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
    if (glm::determinant(axes) < 0)
        transform.scale.x = -transform.scale.x;
    for (int i = 0; i < 3; ++i)
        axes[i] = transform.scale[i] == 0 ? glm::dmat3(1)[i] : axes[i] / transform.scale[i];
    transform.rotation = glm::normalize(glm::quat_cast(axes));

    // Matrices in files are rounded to floats, which must not count as shear.
    constexpr double tolerance = 1e-5;
    const glm::dmat4 rebuilt = transform.matrix();
    for (int i = 0; i < 3; ++i) {
        if (glm::distance(rebuilt[i], matrix[i]) > tolerance * glm::abs(transform.scale[i]))
            transform.sheared = matrix;
    }
    return transform;
}

glm::dmat4 Transform::matrix() const {
    if (sheared)
        return *sheared;
    glm::dmat4 result = glm::mat4_cast(rotation);
    for (int i = 0; i < 3; ++i)
        result[i] *= scale[i];
    result[3] = glm::dvec4(translation, 1);
    return result;
}

} // namespace Vitrine
