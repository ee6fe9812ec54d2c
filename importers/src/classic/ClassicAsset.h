#pragma once

#include "ImportContext.h"

namespace Vitrine {

/// Makes an asset of a format that is older than glTF ready to be shown: it decides which faces have two sides, sizes
/// the points, and adds the tangents that normal maps need. Its materials must have their PBR values.
[[nodiscard]] Asset prepareForViewing(Asset asset);

/// The same for an asset from our own readers, after addPbrProperties().
[[nodiscard]] Asset finishScan(ImportContext &context, Asset asset, bool displayColors);

} // namespace Vitrine
