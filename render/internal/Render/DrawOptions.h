#pragma once

#include <Vitrine/Look.h>

#include <compare>

namespace Vitrine {

/// What a view asks of an asset's shaders. Views that ask the same share their draw calls.
struct DrawOptions {
    enum class Drawn { Surfaces, Edges, NormalLines };

    Look::View view = Look::Shaded;
    bool castsShadows = false;
    bool receivesShadows = false;
    bool section = false;
    bool lamps = false; ///< Some asset of the scene has lights.
    bool reflection = false;
    bool edges = false;
    bool normalLines = false;
    /// `edges` and `normalLines` each have draw calls of their own, whose options say so here.
    Drawn drawn = Drawn::Surfaces;

    auto operator<=>(const DrawOptions &) const = default; // NOLINT(modernize-use-nullptr)
};

} // namespace Vitrine
