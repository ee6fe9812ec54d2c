#pragma once

#include "passes/Mirror.h"

#include <Render/RenderView.h>

namespace Vitrine {

/// A view's reflection planes in Qt3D's world, each with a normal of unit length.
[[nodiscard]] std::vector<Mirror::Plane> planesOf(const RenderView &view);

} // namespace Vitrine
