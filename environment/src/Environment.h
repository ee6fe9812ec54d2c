#pragma once

#include "CubeMap.h"

#include <optional>

namespace Vitrine {

/// Level i is the sky as a GGX lobe of roughness i / 4 sees it. The last lobe is the cosine, so it is the diffuse
/// light.
inline constexpr CubeLayout specularLayout{256, 5};

/// The sky as sheen sees it: towards `d`, about `mean + slope * d`. As in the Khronos viewer, it is made of the mean
/// texel of each face of the cube.
struct SkyGradient {
    glm::vec3 mean{0};
    glm::mat3 slope{0};
};

/// The brightest part of the sky, which casts the shadows.
struct DominantLight {
    glm::vec3 direction{0, 1, 0}; ///< Towards it.
    glm::vec3 irradiance{0};      ///< On a surface that faces it.
};

/// Image-based light, ready for shaders/pbr/environment.glsl.
struct Environment {
    CubeMap specular;
    SkyGradient gradient;
    DominantLight dominantLight;

    /// In this machine's byte order, with a checksum.
    [[nodiscard]] QByteArray serialized() const;

    enum class Check { Checksum, SizeOnly };
    /// Shares the bytes. Empty if they are damaged.
    [[nodiscard]] static std::optional<Environment> fromSerialized(const Bytes &bytes, Check check = Check::Checksum);
};

} // namespace Vitrine
