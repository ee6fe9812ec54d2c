#pragma once

#include <Vitrine/Look.h>

#include <compare>

namespace Vitrine {

/// What a view asks of an asset's shaders. Views that ask the same share their draw calls.
struct DrawOptions {
    Look::View view = Look::Shaded;
    bool castsShadows = false;
    bool receivesShadows = false;
    bool section = false;
    bool lamps = false; ///< Some asset of the scene has lights.
    bool reflection = false;

    auto operator<=>(const DrawOptions &) const = default; // NOLINT(modernize-use-nullptr)
};

} // namespace Vitrine
