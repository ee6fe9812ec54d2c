#pragma once

#include "GameFolder.h"
#include "ImportContext.h"

namespace Vitrine::Omesh {

/// The built-in Phong, with no texture.
[[nodiscard]] Material plainMaterial();

/// Adds the material of an `.omat` file, and its texture, to the asset. Throws InputError.
void addMaterial(ImportContext &context, GameFolder &game, const QString &path, Asset &asset);

} // namespace Vitrine::Omesh
