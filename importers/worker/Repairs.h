#pragma once

#include "Conversion.h"

namespace Vitrine {

/// A file as assimp needs it, where it would refuse or misread a valid one. Throws ReadingError for a broken one that
/// it would hang on or misread. What it takes out of an MTL's maps goes to `placements`.
[[nodiscard]] Bytes repaired(const QString &path, const Bytes &content, MapPlacements &placements);

[[nodiscard]] bool isMaterialLibrary(const QString &path);

} // namespace Vitrine
