#pragma once

#include <Vitrine/MaterialDescription.h>

namespace Vitrine {

/// What the description asks for, apart from its GLSL, that Qt Quick 3D cannot do.
[[nodiscard]] Diagnostics checkQuick3DLimits(const MaterialDescription &description);

/// The name in CustomMaterial, or nothing if it has no such factor.
[[nodiscard]] QString quick3DFactor(MaterialBlending::Factor factor);

[[nodiscard]] inline bool canBlend(const MaterialPass &pass) {
    return pass.type != MaterialPass::Type::Opaque && pass.type != MaterialPass::Type::Background;
}

} // namespace Vitrine
