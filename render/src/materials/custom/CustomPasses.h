#pragma once

#include "materials/MaterialBinding.h"

#include <MaterialGen/Techniques.h>

#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>

namespace Vitrine {

/// What the glTF material and the node add to a description's pass.
struct Surface {
    bool opaque = true;
    bool doubleSided = false;
    bool mirrored = false;
    bool masked = false;
};

[[nodiscard]] bool isBlended(const MaterialPass &pass, bool opaqueSurface);

[[nodiscard]] Qt3DRender::QShaderProgram *makeCustomProgram(const std::vector<StageCode> &stages, const QString &type);
/// Replaces the description's default vertex shader with the one that skins, morphs and instances.
void useVariantVertexShader(Qt3DRender::QShaderProgram *program, const DrawVariant &variant);
/// Qt3D ignores a parameter that is called `time`, so the shaders take the clock's name for it.
void useClock(Qt3DRender::QShaderProgram *program, const Qt3DRender::QParameter &clock);

[[nodiscard]] Qt3DRender::QRenderPass *makeCustomPass(const MaterialPass &pass, Qt3DRender::QShaderProgram *program,
                                                      const Surface &surface);

} // namespace Vitrine
