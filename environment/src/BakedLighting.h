#pragma once

#include "Environment.h"

namespace Vitrine {

/// The albedo table is a square of RGBA floats. n.v runs along a row and roughness down the rows, both from 0 at the
/// centre of the first texel to 1 at the centre of the last. GGX reflects `f0 * r + f90 * g`, and white sheen `b`;
/// under a sky, white sheen is drawn as bright as `a`.
inline constexpr int albedoTableSize = 64;

// Both read resources that the target VitrineBakedLighting holds, with no copy.
[[nodiscard]] Environment studioEnvironment();
[[nodiscard]] Bytes albedoTable();

} // namespace Vitrine
