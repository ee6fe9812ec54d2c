#pragma once

#include "materials/MaterialBinding.h"

namespace Vitrine {

/// Draws a material with its registered type. Null, after a warning, if the type is unknown or cannot be drawn.
[[nodiscard]] std::unique_ptr<MaterialBinding> bindCustom(const BindingSource &source);

/// Hands RenderContext::shaderTime to the materials that are bound.
void showShaderTime(RenderContext &context);

} // namespace Vitrine
