#pragma once

#include "UserShader.h"
#include "resources/Effects.h"

#include <Qt3DCore/QBuffer>
#include <Qt3DRender/QAbstractTexture>

/// What OpenRender gives a shader, apart from plain uniforms.
namespace Vitrine::OpenRender {

// The blocks, laid out as std140.

struct CameraBlock {
    glm::mat4 view{1};
    glm::mat4 projection{1};
    glm::vec4 position{0};
    glm::vec4 direction{0};
};

struct LightBlock {
    glm::vec4 direction{0};
    glm::vec4 ambient{0};
    glm::vec4 diffuse{0};
    glm::vec3 specular{0};
    float falloff = 0;
};

struct MaterialBlock {
    glm::vec4 diffuse{1};
    glm::vec4 emissive{0};
    glm::vec3 specular{1};
    float shininess = 0;
};

static_assert(sizeof(CameraBlock) == 160 && sizeof(LightBlock) == 64 && sizeof(MaterialBlock) == 48);

template <typename Block>
[[nodiscard]] QByteArray bytesOf(const Block &block) {
    return {reinterpret_cast<const char *>(&block), sizeof(Block)};
}

/// The 2D samplers, in the order of the texture types from Diffuse on.
[[nodiscard]] const QStringList &samplerNames();

/// With v = 0 at the bottom.
[[nodiscard]] Qt3DRender::QAbstractTexture *makeTexture(const QImage &image, const Sampler &sampler, bool srgb = true);
/// Six square faces of one size, in the order +X, -X, +Y, -Y, +Z, -Z.
[[nodiscard]] Qt3DRender::QAbstractTexture *makeCubeMap(const std::vector<QImage> &faces, bool srgb = true);
[[nodiscard]] Qt3DRender::QAbstractTexture *makeBlackCubeMap();

/// Gives each sampler of the shader the texture that `textureFor` returns: Qt3D draws nothing while one is unset.
void bindSamplers(Parameters &parameters, const UserShader &shader,
                  const std::function<Qt3DRender::QAbstractTexture *(const GlslVariable &sampler)> &textureFor);

/// A buffer for the block that starts with `bytes`, and is zero where the shader declares more.
void fillBlock(Qt3DCore::QBuffer &buffer, const GlslBlock &block, const QByteArray &bytes);

} // namespace Vitrine::OpenRender
