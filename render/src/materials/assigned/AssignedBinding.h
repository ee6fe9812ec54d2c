#pragma once

#include "materials/MaterialBinding.h"

namespace Vitrine {

/// Draws with a QMaterial that a program has assigned to a part.
[[nodiscard]] std::unique_ptr<MaterialBinding> bindAssigned(Qt3DRender::QMaterial *material);

} // namespace Vitrine
