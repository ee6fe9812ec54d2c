#pragma once

#include "materials/MaterialBinding.h"

namespace Vitrine {

/// The ways to draw that need only the geometry, whatever a material's own shaders do.
enum class GeometryView { Colors, TexelDensity, Wireframe, Edges, NormalLines };

/// Empty if the options ask for the material's own shading.
[[nodiscard]] std::optional<GeometryView> geometryViewOf(const DrawOptions &options);

[[nodiscard]] std::unique_ptr<MaterialBinding> bindGeometryView(RenderContext &context, GeometryView view,
                                                                const Material &material, OwnVertices vertices);

} // namespace Vitrine
