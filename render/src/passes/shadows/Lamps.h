#pragma once

#include <Vitrine/AssetEntity.h>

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

/// From the world of an entity's asset to Qt3D's.
[[nodiscard]] glm::dmat4 assetToScene(const AssetEntity &entity);

/// The lights of the entities' shown nodes. Past maxLamps the rest are left out, with a warning.
[[nodiscard]] std::vector<Lamp> gatherLamps(const QList<AssetEntity *> &entities, Diagnostics &diagnostics);

/// The content of LampBlock in pbr/lamps.glsl.
[[nodiscard]] QByteArray lampBlock(const std::vector<Lamp> &lamps);

} // namespace Vitrine
