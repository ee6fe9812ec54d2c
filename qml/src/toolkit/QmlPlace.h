#pragma once

#include <Vitrine/Diagnostic.h>
#include <Vitrine/Files.h>

#include <QQmlContext>
#include <QQmlEngine>

namespace Vitrine {

/// The QML file that declares the object, or else its name or class.
[[nodiscard]] inline Place placeOf(const QObject *object) {
    for (const QObject *owner = object; owner; owner = owner->parent()) {
        if (const QQmlContext *context = qmlContext(owner); context && !context->baseUrl().isEmpty())
            return {toPath(context->baseUrl())};
    }
    return {object->objectName().isEmpty() ? object->metaObject()->className() : object->objectName()};
}

} // namespace Vitrine
