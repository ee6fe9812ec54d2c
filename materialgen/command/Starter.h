#pragma once

#include "OutputFiles.h"

namespace Vitrine {

/// A description, its shader, and a glTF file that shows it on a sphere.
[[nodiscard]] OutputFiles writeStarter(const QString &type, bool asSurface);

} // namespace Vitrine
