#pragma once

#include "resources/Effects.h"
#include "resources/RenderContext.h"

namespace Vitrine::RayTrace {

/// `Paint` of raytrace/paint.glsl.
struct Paint {
    glm::vec3 color{1, 0, 1};
    glm::vec4 image{0};

    [[nodiscard]] bool hasImage() const { return image.x > 0; }
};

/// All of an asset's images in one TexelStore.
class StoredImages {
public:
    /// Sets the store's uniforms. Images that do not fit together are scaled down, with a warning.
    StoredImages(RenderContext &context, Parameters &parameters);

    /// The value or the texture `color`; magenta if there is neither, or the image has no pixels.
    [[nodiscard]] Paint paintOf(const Properties &properties) const;

private:
    const Asset &m_asset;
    std::vector<glm::vec4> m_images; ///< As Paint::image, but for the sampler.
};

} // namespace Vitrine::RayTrace
