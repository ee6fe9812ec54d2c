#pragma once

#include <QString>

namespace Vitrine {

/// `vitrine/vitrine-assimp` beside this library. Other systems, and VITRINE_PORTABLE, take the library to be beside the
/// program.
[[nodiscard]] QString workerPath();

} // namespace Vitrine
