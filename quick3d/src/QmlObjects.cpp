#include "QmlObjects.h"

#include <Vitrine/Files.h>
#include <Vitrine/Node.h>
#include <Vitrine/QtMath.h>

#include <QQmlContext>
#include <QQmlEngine>

namespace Vitrine::Quick3D {

QQuick3DObject *ObjectFactory::make(const QByteArray &type, QQuick3DObject *parent) {
    return make(componentOf("import QtQuick3D; " + type + " {}"), parent);
}

QQmlComponent &ObjectFactory::componentOf(const QByteArray &qml) {
    std::unique_ptr<QQmlComponent> &component = m_components[qml];
    if (!component) {
        component = std::make_unique<QQmlComponent>(&m_engine);
        component->setData(qml, {});
    }
    return *component;
}

QQuick3DObject *ObjectFactory::make(QQmlComponent &component, QQuick3DObject *parent) {
    auto *object = qobject_cast<QQuick3DObject *>(component.create());
    if (!object)
        qFatal("Vitrine.Quick3D: %s", qUtf8Printable(component.errorString()));
    QQmlEngine::setObjectOwnership(object, QQmlEngine::CppOwnership);
    object->setParent(parent);
    object->setParentItem(parent);
    return object;
}

void DrivenObject::set(const QVariantMap &values) {
    for (const auto &[name, value] : values.asKeyValueRange()) {
        if (std::exchange(last[name], value) != value)
            object->setProperty(name.toLatin1(), value);
    }
}

bool setMatrix(QQuick3DObject &node, const glm::dmat4 &matrix) {
    const Transform parts = Transform::fromMatrix(matrix);
    node.setProperty("position", toQt(parts.translation));
    node.setProperty("rotation", toQt(parts.rotation));
    node.setProperty("scale", toQt(parts.scale));
    return !parts.sheared;
}

glm::vec3 encodedForQt(const glm::vec3 &light) {
    // Qt decodes sRGB with a cubic, which Newton's method undoes.
    constexpr glm::vec3 cubic(0.012522878F, 0.682171111F, 0.305306011F);
    glm::vec3 x = glm::sqrt(glm::max(light, 0.0F));
    for (int step = 0; step < 8; ++step)
        x -= (x * (cubic.x + x * (cubic.y + x * cubic.z)) - glm::max(light, 0.0F)) /
             (cubic.x + x * (2 * cubic.y + 3 * cubic.z * x));
    return glm::max(x, 0.0F);
}

QColor colorForQt(const glm::vec4 &light) {
    const glm::vec3 encoded = glm::min(encodedForQt(light), 1.0F);
    return QColor::fromRgbF(encoded.r, encoded.g, encoded.b, std::clamp(light.a, 0.0F, 1.0F));
}

QString pathFor(const QObject *object, const QUrl &url) {
    const QQmlContext *context = qmlContext(object);
    return toPath(context ? context->resolvedUrl(url) : url);
}

} // namespace Vitrine::Quick3D
