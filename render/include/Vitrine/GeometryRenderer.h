#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Geometry.h>

#include <Qt3DRender/QGeometryRenderer>

namespace Vitrine {

/// A component, with no parent, that draws the geometry with any Qt3D material. Its attributes have Qt3D's default
/// names.
[[nodiscard]] VITRINE_API Qt3DRender::QGeometryRenderer *makeGeometryRenderer(const Geometry &geometry);

} // namespace Vitrine
