#pragma once

#include <Vitrine/Asset.h>

namespace Vitrine::Quick3D {

inline constexpr int maxLights = 15;

/// One warning that lists what the asset has and Qt Quick 3D cannot show, or none.
[[nodiscard]] Diagnostics shortfallsOf(const Asset &asset);

} // namespace Vitrine::Quick3D
