#pragma once

#include "ImportContext.h"

namespace Vitrine {

/// The archive on the way to a path such as `pack.zip/parts/lid.stl`, or an empty string.
[[nodiscard]] QString archiveHolding(const QString &path);

/// Reads the model in a ZIP: the one that the context's path leads to inside it, or else the likeliest.
[[nodiscard]] Asset importArchive(ImportContext &context);

} // namespace Vitrine
