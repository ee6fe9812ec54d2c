#pragma once

#include <QMetaProperty>

namespace Vitrine::Test {

/// QML's name for one of Qt's C++ types.
[[nodiscard]] QString qmlTypeName(const QString &type);
[[nodiscard]] bool needsUnit(const QString &qmlType);
/// The first unit that a comment names, or nothing.
[[nodiscard]] QString unitIn(const QString &comment);
[[nodiscard]] QString valueText(const QMetaProperty &property, const QVariant &value);

} // namespace Vitrine::Test
