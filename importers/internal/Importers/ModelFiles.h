#pragma once

#include <Vitrine/Api.h>

#include <QStringList>

namespace Vitrine {

/// Each folder gives way to the models in it and below it, by name. Archives and materials on their own are not taken.
/// Throws InputError for a folder with none, or with too many files to look through.
[[nodiscard]] VITRINE_API QStringList withFoldersListed(const QStringList &paths);

/// The models in a ZIP, by name, as paths that lead into it. Empty for a file that is none, or cannot be read.
[[nodiscard]] VITRINE_API QStringList modelsInArchive(const QString &path);
/// The paths from the folder that holds them all.
[[nodiscard]] VITRINE_API QStringList withoutSharedFolder(QStringList paths);

} // namespace Vitrine
