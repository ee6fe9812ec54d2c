#pragma once

#include <QMatrix4x4>
#include <QQuaternion>
#include <QVector3D>

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace Vitrine {

[[nodiscard]] inline QVector3D toQt(const glm::dvec3 &v) {
    return {float(v.x), float(v.y), float(v.z)};
}

[[nodiscard]] inline QQuaternion toQt(const glm::dquat &q) {
    return {float(q.w), float(q.x), float(q.y), float(q.z)};
}

[[nodiscard]] inline QMatrix4x4 toQt(const glm::dmat4 &matrix) {
    return QMatrix4x4(glm::value_ptr(glm::mat4(glm::transpose(matrix))));
}

[[nodiscard]] inline glm::dvec3 toGlm(const QVector3D &v) {
    return {v.x(), v.y(), v.z()};
}

[[nodiscard]] inline glm::dquat toGlm(const QQuaternion &q) {
    return {q.scalar(), q.x(), q.y(), q.z()};
}

} // namespace Vitrine
