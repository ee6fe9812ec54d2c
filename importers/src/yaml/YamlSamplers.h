#pragma once

#include "YamlResources.h"

namespace Vitrine::Yaml {

/// Of lights and materials.
inline constexpr glm::vec3 defaultColor(0.9F);

/// A source of colour.
struct Paint {
    enum class Kind { Color, Texture, Palette };

    Kind kind = Kind::Color;
    glm::vec3 color{1, 0, 1}; ///< Shown if there is no texture. Magenta marks what is missing.
    int texture = -1;

    /// With the value or the texture `color`.
    [[nodiscard]] Properties properties() const;
};

/// A `!color`, `!texture` or `!palette`, as a map or inline, or a bare colour.
[[nodiscard]] Paint readSampler(const Document &document, Field field, Resources &resources);
/// A sampler but a palette, or the bare id of an image.
[[nodiscard]] Paint readEnvironment(const Document &document, Field field, Resources &resources);

} // namespace Vitrine::Yaml
