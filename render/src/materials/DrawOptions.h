#pragma once

#include <Vitrine/Look.h>

namespace Vitrine {

/// What the framegraph asks of an asset's shaders. Its batches are made again when this changes.
struct DrawOptions {
    Look::View view = Look::Shaded;
    bool castsShadows = false;
    bool receivesShadows = false;
    bool section = false;
    bool foreignLamps = false; ///< Another asset of the scene has lights.

    bool operator==(const DrawOptions &) const = default;
};

} // namespace Vitrine
