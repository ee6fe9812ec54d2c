#pragma once

#include "materials/MaterialBinding.h"

namespace Vitrine {

/// Draws a material's PBR values. It also stands in for any other shading that cannot be drawn.
[[nodiscard]] std::unique_ptr<MaterialBinding> bindPbr(const BindingSource &source);

} // namespace Vitrine
