#include <Qml/QmlPlace.h>

#include <Vitrine/Files.h>

#include <QQmlContext>
#include <QQmlEngine>
#include <QQmlInfo>

namespace Vitrine {

Place placeOf(const QObject *object) {
    for (const QObject *owner = object; owner; owner = owner->parent()) {
        if (const QQmlContext *context = qmlContext(owner); context && !context->baseUrl().isEmpty())
            return {toPath(context->baseUrl())};
    }
    return {object->objectName().isEmpty() ? object->metaObject()->className() : object->objectName()};
}

void warnAt(const QObject *object, const QString &message) {
    const QQmlContext *context = qmlContext(object);
    // The parts of a View3D are declared in a file of ours, and get their values from the program's View3D.
    if (context && context->baseUrl().path().endsWith("/Vitrine/View3D.qml"))
        object = context->contextObject();
    if (context)
        qmlWarning(object) << qUtf8Printable(message);
    else
        qWarning().noquote() << "Vitrine:" << message;
}

} // namespace Vitrine
