#include <Vitrine/Material.h>

#include <algorithm>
#include <cmath>

namespace Vitrine {

glm::vec4 Value::toVec4(glm::vec4 padding) const {
    for (int i = 0; i < std::min(int(numbers.size()), 4); ++i)
        padding[i] = float(numbers[i]);
    return padding;
}

QString Value::glslType() const {
    if (columns > 1)
        return columns == rows() ? QString("mat%1").arg(columns) : QString("mat%1x%2").arg(columns).arg(rows());
    QString name = scalar == Scalar::Bool ? "bool" : scalar == Scalar::Int ? "int" : "float";
    if (rows() == 1)
        return name;
    return (scalar == Scalar::Float ? QString() : name.left(1)) + "vec" + QString::number(rows());
}

glm::mat3 TextureRef::matrix() const {
    const float sine = std::sin(rotation);
    const float cosine = std::cos(rotation);
    return {cosine * scale.x, -sine * scale.x, 0, sine * scale.y, cosine * scale.y, 0, offset.x, offset.y, 1};
}

Value Properties::value(const QString &name, const Value &fallback) const {
    const auto found = values.find(name);
    return found == values.end() ? fallback : found->second;
}

const TextureRef *Properties::texture(const QString &name) const {
    const auto found = textures.find(name);
    return found == textures.end() ? nullptr : &found->second;
}

} // namespace Vitrine
