#pragma once

#include "materials/MaterialBinding.h"

namespace Vitrine {

/// Draws a material that has a GlslShading. Null, with an error in the context, if its shaders are at fault.
[[nodiscard]] std::unique_ptr<MaterialBinding> bindGlsl(const BindingSource &source);

} // namespace Vitrine
