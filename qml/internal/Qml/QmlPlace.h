#pragma once

#include <Vitrine/Diagnostic.h>

#include <QObject>

namespace Vitrine {

/// The QML file that declares the object, or else its name or class.
[[nodiscard]] Place placeOf(const QObject *object);

/// Logs a warning, with the file and line at which the program's own QML declares the object.
VITRINE_API void warnAt(const QObject *object, const QString &message);

} // namespace Vitrine
