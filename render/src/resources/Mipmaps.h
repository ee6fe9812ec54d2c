#pragma once

#include "Textures.h"

#include <mutex>

namespace Vitrine {

/// A texture's levels, each made when it is asked for and kept only until the next is. So the memory of one texture's
/// pixels serves the next texture, or the device's copy of it.
class MipChain {
public:
    /// More than one level needs 8-bit RGBA; texels in sRGB are averaged as light. See makeTexture() for `again`.
    MipChain(Pixels base, int levels, PixelSource again);
    [[nodiscard]] Pixels at(int level);

private:
    std::mutex m_mutex;
    PixelSource m_base;
    int m_levels;
    Pixels m_held;
    int m_heldLevel = 0; ///< `m_levels` if none is held.
};

} // namespace Vitrine
