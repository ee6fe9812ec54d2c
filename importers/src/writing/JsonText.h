#pragma once

#include <Vitrine/Value.h>

#include <QByteArrayList>

/// Values as JSON text. A float always has a point or an exponent, as the literal gives a uniform its type.
namespace Vitrine::Writing {

[[nodiscard]] QByteArray stringText(const QString &text);
/// The shortest text that reads back as the same float, which must be finite.
[[nodiscard]] QByteArray floatText(float number);
[[nodiscard]] QByteArray listText(const QByteArrayList &items);

/// Each number of the value. If an Int value holds a fraction, all are written as floats.
[[nodiscard]] QByteArrayList numberTexts(const Value &value);
/// A scalar, or one flat list, as glTF has it.
[[nodiscard]] QByteArray flatText(const Value &value);
/// As an `.omat` has it, where a matrix is a list of rows.
[[nodiscard]] QByteArray uniformText(const Value &value);

} // namespace Vitrine::Writing
