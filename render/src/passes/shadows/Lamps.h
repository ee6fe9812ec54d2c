#pragma once

#include <Scene/Model.h>

namespace Vitrine {

/// As many as fit in the smallest uniform block that OpenGL allows.
inline constexpr size_t maxLamps = 255;

/// A punctual light in Qt3D's world.
struct Lamp {
    Light light;
    glm::dvec3 position{0};
    glm::dvec3 axis{0, 0, -1}; ///< The way that it shines; of unit length.
    int firstShadowMap = -1;
    int shadowMapCount = 0;
};

/// Adds the lights of the model's shown nodes. Returns false if some had to be left out, past maxLamps.
[[nodiscard]] bool addLamps(const Model &model, const glm::dmat4 &toScene, std::vector<Lamp> &lamps);

/// The content of LampBlock in pbr/lamps.glsl.
[[nodiscard]] QByteArray lampBlock(const std::vector<Lamp> &lamps);

} // namespace Vitrine
