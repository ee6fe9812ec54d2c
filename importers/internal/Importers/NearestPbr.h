#pragma once

#include <Vitrine/Asset.h>

namespace Vitrine {

/// Gives engine shaders and ray-traced shapes the PBR values and meshes that come closest, as `convert` does.
VITRINE_API void useNearestPbr(Asset &asset);

} // namespace Vitrine
