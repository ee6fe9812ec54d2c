#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Asset.h>

namespace Vitrine {

struct VITRINE_API ExportResult {
    QStringList files;       ///< All that were written, the named one last. Empty after an error.
    Diagnostics diagnostics; ///< A warning for each kind of thing that the format cannot hold.
};

/// Writes the asset in the format of the path's extension. Files that go with it are put beside it, and their names
/// start with its name. Either all are written or none, and a file that the asset was read from is never changed.
/// Safe on any thread; never throws.
[[nodiscard]] VITRINE_API ExportResult exportAsset(const Asset &asset, const QString &path);

/// The extensions that exportAsset() writes, in lower case, with no dot.
[[nodiscard]] VITRINE_API QStringList exportExtensions();

} // namespace Vitrine
