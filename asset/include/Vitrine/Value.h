#pragma once

#include <Vitrine/Api.h>

#include <QString>
#include <QVarLengthArray>

#include <glm/glm.hpp>

namespace Vitrine {

/// A scalar, vector or matrix, typed as in GLSL.
struct VITRINE_API Value {
    enum class Scalar { Bool, Int, Float };

    Scalar scalar = Scalar::Float;
    QVarLengthArray<double, 4> numbers; ///< Column by column.
    int columns = 1;                    ///< Above 1 only for a matrix.

    Value() = default;
    Value(bool value) : scalar(Scalar::Bool), numbers{double(value)} {}
    Value(int value) : scalar(Scalar::Int), numbers{double(value)} {}
    Value(double value) : numbers{value} {}
    Value(const glm::vec2 &value) : numbers{value.x, value.y} {}
    Value(const glm::vec3 &value) : numbers{value.x, value.y, value.z} {}
    Value(const glm::vec4 &value) : numbers{value.x, value.y, value.z, value.w} {}

    [[nodiscard]] int rows() const { return int(numbers.size()) / columns; }
    [[nodiscard]] float toFloat() const { return numbers.empty() ? 0 : float(numbers[0]); }
    /// Components that it lacks come from `padding`.
    [[nodiscard]] glm::vec4 toVec4(glm::vec4 padding = {0, 0, 0, 1}) const;
    /// `float`, `ivec3`, `mat2x4` and so on.
    [[nodiscard]] QString glslType() const;

    bool operator==(const Value &) const = default;
};

} // namespace Vitrine
