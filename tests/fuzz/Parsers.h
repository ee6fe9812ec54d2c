#pragma once

#include <QByteArray>
#include <QString>

namespace Vitrine::Test {

struct Outcome {
    bool accepted = false;
    QString errors; ///< As they would be printed.
};

/// Reads the bytes as a file of that extension, with the files of seeds/ beside it, and uses what it holds.
/// `json` is a material description.
Outcome parseAs(const QString &extension, const QByteArray &bytes);

} // namespace Vitrine::Test
