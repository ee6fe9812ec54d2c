#pragma once

#include <MaterialGen/Techniques.h>

#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>

namespace Vitrine {

/// What the glTF material and the node add to a description's pass.
struct Surface {
    bool opaque = true;
    bool doubleSided = false;
    bool mirrored = false;
};

[[nodiscard]] bool isBlended(const MaterialPass &pass, bool opaqueSurface);

[[nodiscard]] Qt3DRender::QShaderProgram *makeCustomProgram(const std::vector<StageCode> &stages, const QString &type);
[[nodiscard]] Qt3DRender::QRenderPass *makeCustomPass(const MaterialPass &pass, Qt3DRender::QShaderProgram *program,
                                                      const Surface &surface);

} // namespace Vitrine
