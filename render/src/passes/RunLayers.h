#pragma once

#include <Qt3DRender/QLayer>

#include <vector>

namespace Vitrine {

/// Transparent display materials and transparent linear ones take turns in runs, from far to near. These layers say
/// which entity is in which.
struct RunLayers {
    /// By run. The first has the program's opaque entities too, and a linear entity with no layer is in it.
    std::vector<Qt3DRender::QLayer *> runs;
    /// On all that draws assets. Their display materials are in the first run.
    Qt3DRender::QLayer *assets = nullptr;
};

} // namespace Vitrine
