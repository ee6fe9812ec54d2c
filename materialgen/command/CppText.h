#pragma once

#include <QString>

namespace Vitrine {

/// An expression in plain ASCII that makes a QByteArray of exactly these bytes. It may span lines.
[[nodiscard]] QString bytesExpression(const QByteArray &bytes);
/// The same for a QString.
[[nodiscard]] QString stringExpression(const QString &text);

/// The shortest literal that reads back as the value.
[[nodiscard]] QString floatLiteral(float value);
[[nodiscard]] QString doubleLiteral(double value);

/// `{`, each item on an indented line of its own, and `}`.
[[nodiscard]] QString bracedLines(const QStringList &items);

} // namespace Vitrine
