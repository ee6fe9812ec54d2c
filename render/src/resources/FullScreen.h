#pragma once

#include <Qt3DCore/QEntity>
#include <Qt3DRender/QMaterial>

namespace Vitrine {

/// An entity, with no parent, of one triangle that covers the view, for core/fullscreen.vert.
[[nodiscard]] Qt3DCore::QEntity *makeFullScreenEntity(Qt3DRender::QMaterial *material);

} // namespace Vitrine
