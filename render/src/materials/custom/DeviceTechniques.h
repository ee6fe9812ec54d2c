#pragma once

#include <MaterialGen/Techniques.h>

namespace Vitrine {

struct DeviceTechniques {
    std::vector<Technique> techniques;
    QString lack; ///< What keeps the device from drawing any of them, as in "needs OpenGL 4.6"; or empty.
};

/// The description's techniques. On OpenGL ES, there is only the one that this device runs: the
/// author's own if it can, and else a translation of a desktop one.
[[nodiscard]] DeviceTechniques deviceTechniques(const MaterialDescription &description);

} // namespace Vitrine
