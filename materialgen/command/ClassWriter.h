#pragma once

#include "OutputFiles.h"

#include <Vitrine/MaterialDescription.h>

namespace Vitrine {

/// The four classes and the .pri, in a folder named for the type.
[[nodiscard]] OutputFiles writeClasses(const MaterialDescription &description);

/// A function that registers all the types, and a .pri that includes theirs.
[[nodiscard]] OutputFiles writeRegistration(const QString &function, std::vector<MaterialDescription> descriptions);

} // namespace Vitrine
