#pragma once

#include "ImportContext.h"

#include <Vitrine/AssetLoader.h>

namespace Vitrine {

/// The latest first.
[[nodiscard]] std::vector<std::shared_ptr<const AssetLoader>> registeredLoaders();

/// Calls the loader, and checks what it returns. Throws InputError.
[[nodiscard]] Asset readWithLoader(const AssetLoader &loader, ImportContext &context, bool animationOnly);

/// The first way in which an asset from outside breaks the rules of Asset, or an empty string.
[[nodiscard]] QString firstBrokenRule(const Asset &asset);

} // namespace Vitrine
