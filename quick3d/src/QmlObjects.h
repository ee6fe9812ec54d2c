#pragma once

#include <QColor>
#include <QQuick3DObject>
#include <QVariantMap>

#include <glm/glm.hpp>

#include <map>
#include <memory>

// Most types of Qt Quick 3D have no public class, so they are made from QML and set by the names of their properties.

namespace Vitrine::Quick3D {

/// Makes objects, and compiles each type once.
class ObjectFactory {
public:
    explicit ObjectFactory(QQmlEngine &engine) : m_engine(engine) {}

    /// A type of `import QtQuick3D`. The parent owns it, and is its parent in the scene.
    [[nodiscard]] QQuick3DObject *make(const QByteArray &type, QQuick3DObject *parent);
    /// The component of some QML, which may have errors.
    [[nodiscard]] QQmlComponent &componentOf(const QByteArray &qml);
    [[nodiscard]] static QQuick3DObject *make(QQmlComponent &component, QQuick3DObject *parent);

private:
    QQmlEngine &m_engine;
    std::map<QByteArray, std::unique_ptr<QQmlComponent>> m_components;
};

/// An object that follows the file. It is told only what has changed there, so what a program sets on it stays.
struct DrivenObject {
    QQuick3DObject *object = nullptr;
    QVariantMap last{};

    /// An enumerator is given by its name.
    void set(const QVariantMap &values);
};

/// Gives a Node the position, rotation and scale of the matrix. Returns false if it has shear, which is then lost.
bool setMatrix(QQuick3DObject &node, const glm::dmat4 &matrix);

/// The numbers of a colour that Qt Quick 3D turns into this linear light.
[[nodiscard]] glm::vec3 encodedForQt(const glm::vec3 &light);
[[nodiscard]] QColor colorForQt(const glm::vec4 &light);

/// The path of a URL that was written where `object` was declared.
[[nodiscard]] QString pathFor(const QObject *object, const QUrl &url);

} // namespace Vitrine::Quick3D
