#pragma once

#include <QRegularExpression>
#include <QTest>

namespace Vitrine::Test {

/// Demands one warning that holds this text. Under ctest, any other warning fails the test; see fail-on-warning.
inline void expectWarning(const QString &text) {
    QTest::ignoreMessage(QtWarningMsg, QRegularExpression(QRegularExpression::escape(text)));
}

} // namespace Vitrine::Test
