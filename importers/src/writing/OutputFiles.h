#pragma once

#include <Base/Writing.h>

namespace Vitrine::Writing {

/// How the `.omesh` or `.omat` at `from` names `file`: from the Binaries folder of the game that it is in.
[[nodiscard]] QString pathFromBinaries(const QString &from, const QString &file);
/// How the `.gltf` at `from` names `file`.
[[nodiscard]] QString relativeUri(const QString &from, const QString &file);
/// UTF-8 text in the encoding of a file that starts with these bytes, and with its byte order mark.
[[nodiscard]] QByteArray encodedLike(const QByteArray &start, const QByteArray &text);

} // namespace Vitrine::Writing
