#pragma once

#include "ImportContext.h"

namespace Vitrine {

/// Reads the context's file with assimp, in the worker program, ready to be shown. Throws InputError.
[[nodiscard]] Asset importAssimp(ImportContext &context);

/// The same for a file whose extension says nothing. Empty if assimp finds no model in it.
[[nodiscard]] std::optional<Asset> importByContent(ImportContext &context);

} // namespace Vitrine
