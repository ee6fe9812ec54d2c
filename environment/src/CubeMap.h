#pragma once

#include <Vitrine/Bytes.h>

#include <glm/glm.hpp>

#include <cstdint>

namespace Vitrine {

inline constexpr int cubeFaces = 6;

/// A place on a cube, in OpenGL's order and orientation of faces.
struct CubePoint {
    int face = 0;
    glm::vec2 position{0}; ///< From 0 to 1 across the face.

    [[nodiscard]] static CubePoint towards(const glm::vec3 &direction);
    [[nodiscard]] static CubePoint ofTexel(int face, glm::ivec2 texel, int size);
    /// Of unit length.
    [[nodiscard]] glm::vec3 direction() const;
    [[nodiscard]] glm::ivec2 texel(int size) const;
};

/// Light as a GL_RGB9_E5 texel. What is too bright for it is dimmed, keeping its hue.
[[nodiscard]] uint32_t packRadiance(const glm::vec3 &radiance);

struct CubeLayout {
    int size = 0; ///< Texels along an edge of level 0. Each further level halves it.
    int levels = 0;

    [[nodiscard]] constexpr size_t faceBytes(int level) const {
        return sizeof(uint32_t) * size_t(size >> level) * size_t(size >> level);
    }
    [[nodiscard]] constexpr size_t offset(int level) const {
        size_t sum = 0;
        for (int before = 0; before < level; ++before)
            sum += cubeFaces * faceBytes(before);
        return sum;
    }
    [[nodiscard]] constexpr size_t bytes() const { return offset(levels); }
};

struct CubeMap {
    CubeLayout layout;
    Bytes texels; ///< From packRadiance(): level by level, face by face, row by row.

    [[nodiscard]] Bytes face(int level, int face) const;
    /// The nearest texel.
    [[nodiscard]] glm::vec3 radiance(const glm::vec3 &direction, int level) const;
};

} // namespace Vitrine
