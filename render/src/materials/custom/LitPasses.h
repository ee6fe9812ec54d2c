#pragma once

#include "CustomPasses.h"

namespace Vitrine {

/// The environment, the albedo table, the shadow maps and a reflection.
inline constexpr int unitsForLighting = 4;

/// Gives the effect the techniques of a description that the scene lights. Its shaders depend on the view, so they
/// serve one variant. The clock may be null.
void addLitTechniques(Qt3DRender::QEffect *effect, const MaterialDescription &description, const DrawVariant &variant,
                      const Surface &surface, const Qt3DRender::QParameter *clock);

/// The preamble of core/default.vert with which it calls the surface's vertex(). Empty if there is none.
[[nodiscard]] QByteArray vertexPreamble(const MaterialDescription &description, const MaterialShader &surface);

} // namespace Vitrine
