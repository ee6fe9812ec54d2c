#pragma once

#include <Vitrine/Diagnostic.h>

namespace Vitrine {

/// The descriptions among the `.json` files of a folder, or the one file that `path` names. If there are none, a
/// diagnostic says why.
[[nodiscard]] VITRINE_API QStringList findDescriptions(const QString &path, Diagnostics &diagnostics);

} // namespace Vitrine
