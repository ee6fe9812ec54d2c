#pragma once

#include "PassBuilder.h"

namespace Vitrine {

/// Draws one run of the materials that write display values, such as Qt3D's own, into the scene.
/// Run 0 goes through Picture::DisplayLayer, and the others through Picture::FrontLayer.
void drawDisplayMaterials(PassBuilder &builder, int run);

} // namespace Vitrine
