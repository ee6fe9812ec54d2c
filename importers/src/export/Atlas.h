#pragma once

#include <Vitrine/Texture.h>

#include <vector>

namespace Vitrine::Export {

/// The colour of a surface: an image, if there is one, times a tint.
struct Swatch {
    QImage image;
    Sampler sampler;
    glm::vec4 tint{1};       ///< In display values.
    glm::vec2 low{INFINITY}; ///< The range of the texture coordinates that read it.
    glm::vec2 high{-INFINITY};
};

/// Several swatches in one image. Each is laid out over its whole range, as its sampler repeats or clamps it.
struct Atlas {
    static constexpr int maxSide = 8192;

    /// From a swatch's texture coordinates to the atlas's.
    struct Placement {
        glm::vec2 scale{1};
        glm::vec2 offset{0};
    };

    QImage image;
    std::vector<Placement> placements;
    bool scaledDown = false;

    explicit Atlas(const std::vector<Swatch> &swatches);
};

} // namespace Vitrine::Export
