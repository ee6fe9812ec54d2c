#pragma once

#include "materials/MaterialBinding.h"

namespace Vitrine {

/// Whether the view needs only the geometry, whatever a material's own shaders do.
[[nodiscard]] inline bool showsGeometry(Look::View view) {
    return view == Look::Wireframe || view == Look::Normals || view == Look::TexCoords || view == Look::Checker;
}

/// Draws any material in those views.
[[nodiscard]] std::unique_ptr<MaterialBinding> bindGeometryViews(RenderContext &context, bool wireframe,
                                                                 OwnVertices vertices);

} // namespace Vitrine
