#pragma once

#include <Render/RenderView.h>
#include <Vitrine/AssetEntity.h>
#include <Vitrine/Picking.h>

#include <QPointF>
#include <QSizeF>

namespace Vitrine {

struct SceneHit {
    AssetEntity *entity = nullptr;
    Hit hit;                ///< In the world of the entity's asset.
    glm::dvec3 position{0}; ///< In the scene's world, with no shift of the entity's origin.
    glm::dvec3 normal{0};
};

/// The nearest imported part that a view of this size shows at a point. The viewpoint is in Qt3D's world.
[[nodiscard]] std::optional<SceneHit> pickInView(const RenderView &view, const Viewpoint &viewpoint, const QSizeF &size,
                                                 const QPointF &point);

} // namespace Vitrine
