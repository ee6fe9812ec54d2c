#pragma once

#include <Pipeline/Studio.h>

namespace Vitrine::Pipeline {

/// What the materials read of an image.
struct ImageRole {
    std::array<bool, 4> channels{};
    bool srgb = false;
    /// Each texel counts: it is shown unfiltered, no material reads it, or a shader does that cannot be looked at.
    bool exact = false;
};

[[nodiscard]] std::vector<ImageRole> imageRoles(const Asset &asset, const Studio &studio);

struct ImageRecipe {
    static constexpr int lossless = 100;

    int halvings = 0;
    int quality = lossless;

    auto operator<=>(const ImageRecipe &) const = default;
};

/// As WebP; in a plain file as JPEG, or PNG where that cannot hold it. Empty if the encoder cannot take the image.
[[nodiscard]] Bytes encodeImage(const QImage &pixels, const ImageRole &role, const ImageRecipe &recipe, bool plain);

} // namespace Vitrine::Pipeline
