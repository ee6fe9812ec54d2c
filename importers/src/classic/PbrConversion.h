#pragma once

#include "ImportContext.h"

namespace Vitrine {

/// For a material that the file does not describe. White would hide the shape.
inline constexpr float plainGrey = 0.55F;

/// Gives each material the PBR values and textures that come closest to its classic `$` ones, which stay.
/// With `displayColors`, those colours are sRGB. A material gets a copy for the geometries whose vertex colours take
/// the place of its own, if it has others too.
void addPbrProperties(ImportContext &context, Asset &asset, bool displayColors);

} // namespace Vitrine
