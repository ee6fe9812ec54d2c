#pragma once

#include <Vitrine/Asset.h>

namespace Vitrine {

/// Older formats seldom say which side of a face is its front, and their files often mix the two, so their materials
/// become double-sided. But where two faces of different materials stand back to back, as SketchUp writes a wall that
/// is painted on both sides, each keeps to its own side. A material that has faces of both kinds gets a copy for that.
void chooseFaceSides(Asset &asset);

} // namespace Vitrine
