#pragma once

#include "materials/MaterialBinding.h"

namespace Vitrine {

/// A binding that draws as `shaded` does, except while the context's options ask for a debug view.
[[nodiscard]] std::unique_ptr<MaterialBinding> withViews(std::unique_ptr<MaterialBinding> shaded,
                                                         const BindingSource &source);

} // namespace Vitrine
