#pragma once

#include <QMetaProperty>

namespace Vitrine {

/// The index of the first property that QML, and no C++ class, has given the object.
[[nodiscard]] inline int firstQmlProperty(const QObject &object) {
    const QMetaObject *type = object.metaObject();
    while (QByteArrayView(type->className()).contains("_QML"))
        type = type->superClass();
    return type->propertyCount();
}

/// Remembers some of an object's properties, so that those which then change can emit their own signals.
class PropertyChanges {
public:
    /// By the indices of the meta-object, from `first` to before `end`.
    PropertyChanges(QObject &object, int first, int end) : m_object(&object), m_first(first) {
        for (int index = first; index < end; ++index)
            m_values << object.metaObject()->property(index).read(&object);
    }

    void announce() {
        for (int index = 0; index < m_values.size(); ++index) {
            const QMetaProperty property = m_object->metaObject()->property(m_first + index);
            const QVariant now = property.read(m_object);
            if (std::exchange(m_values[index], now) != now)
                property.notifySignal().invoke(m_object, QGenericArgument(now.typeName(), now.constData()));
        }
    }

private:
    QObject *m_object;
    int m_first;
    QVariantList m_values;
};

} // namespace Vitrine
