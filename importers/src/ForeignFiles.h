#pragma once

#include "ImportContext.h"

namespace Vitrine {

/// The file that a model names by a path of the artist's machine, or an empty string. In each folder it tries the path
/// as written, then ever shorter ends of it, then its last part in the folders where exporters and shops put textures.
[[nodiscard]] QString findForeignFile(const QStringList &folders, const QString &reference);

/// As ImportContext::readImage(), of the file that findForeignFile() finds.
[[nodiscard]] Image readForeignImage(ImportContext &context, const QStringList &folders, const QString &reference);

} // namespace Vitrine
