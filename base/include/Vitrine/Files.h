#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Bytes.h>
#include <Vitrine/Diagnostic.h>

#include <QUrl>

namespace Vitrine {

enum class FileAccess {
    Copy, ///< Safe when another program rewrites the file.
    Map,  ///< No copy, but the process dies if the file shrinks while it is in use.
};

/// Files larger than this are refused.
inline constexpr qint64 maxFileSize = qint64(4) << 30;

/// A path that QFile opens, from a local path or a `file:` or `qrc:` URL. Other text is returned as it is.
[[nodiscard]] VITRINE_API QString toPath(const QString &pathOrUrl);
[[nodiscard]] VITRINE_API QString toPath(const QUrl &url);
/// The `file:` or `qrc:` URL of a path.
[[nodiscard]] VITRINE_API QUrl toUrl(const QString &path);

/// The existing file that `reference` names, seen from `folder`, or an empty string.
/// Backslashes and another letter case are accepted, as Windows would accept them.
[[nodiscard]] VITRINE_API QString findFile(const QString &folder, const QString &reference);

/// Reads a regular file or resource. Throws InputError.
[[nodiscard]] VITRINE_API Bytes readFile(const QString &path, FileAccess access = FileAccess::Copy);

/// Text as UTF-8 with no byte order mark. The mark decides between UTF-8, UTF-16 and UTF-32.
[[nodiscard]] VITRINE_API Bytes toUtf8(const Bytes &text);

/// The line and column of a byte of UTF-8 text.
[[nodiscard]] VITRINE_API Place placeInText(const QString &file, const Bytes &text, size_t offset);

/// Writes the file whole or not at all, and makes its folder. Throws InputError.
VITRINE_API void writeFile(const QString &path, const QByteArray &content);

} // namespace Vitrine
