#pragma once

#include "resources/Effects.h"
#include "resources/RenderContext.h"

namespace Vitrine::RayTrace {

/// Puts an asset's voxel grids in one TexelStore, and sets its uniforms. Returns each grid's size and where it is
/// stored. The size is 0 for a grid with no cells, and after a warning, for one that does not fit.
[[nodiscard]] std::vector<glm::vec4> storeGrids(RenderContext &context, Parameters &parameters);

} // namespace Vitrine::RayTrace
