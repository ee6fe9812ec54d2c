#pragma once

#include <QByteArray>
#include <QString>

namespace Vitrine {

/// The source with each comment turned into spaces, so that offsets and lines stay as they are.
[[nodiscard]] QByteArray withoutComments(QByteArray code);

/// The first line, from 1, on which `word` stands as a whole word outside comments; or 0.
[[nodiscard]] int lineOfWord(const QByteArray &code, const QString &word);

} // namespace Vitrine
