#pragma once

#include <Vitrine/Bytes.h>

namespace Vitrine {

/// The table that BakedLighting.h describes.
[[nodiscard]] Bytes integrateAlbedoTable();

} // namespace Vitrine
