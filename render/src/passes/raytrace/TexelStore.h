#pragma once

#include "resources/Textures.h"

namespace Vitrine::RayTrace {

/// Runs of texels, one after another, in a single texture: a shader has few samplers, and a scene any number of
/// images and grids. storedAt() in raytrace/scene.glsl reads it.
class TexelStore {
public:
    /// Runs start at multiples of this, so that a float can hold where.
    static constexpr size_t alignment = 16;

    /// A texel has 2 or 4 bytes.
    explicit TexelStore(int texelSize) : m_texelSize(texelSize) {}

    /// In texels.
    [[nodiscard]] static size_t capacity();
    [[nodiscard]] size_t room() const { return capacity() - m_bytes.size() / m_texelSize; }

    struct Run {
        float start = 0;        ///< In units of `alignment`.
        uchar *bytes = nullptr; ///< Zeros to fill in, before the next call.
    };
    [[nodiscard]] Run append(size_t texels);

    struct Upload {
        Qt3DRender::QAbstractTexture *texture = nullptr; ///< It has no parent.
        int rowBits = 0;
    };
    [[nodiscard]] Upload upload() &&;

private:
    int m_texelSize;
    std::vector<uchar> m_bytes;
};

} // namespace Vitrine::RayTrace
