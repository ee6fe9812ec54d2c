#pragma once

#include "ImportContext.h"

namespace Vitrine {

/// Gives each material the PBR values and textures that come closest to its classic `$` ones, which stay.
/// With `displayColors`, those colours are sRGB.
void addPbrProperties(ImportContext &context, Asset &asset, bool displayColors);

} // namespace Vitrine
