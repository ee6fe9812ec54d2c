#include "ViewPlanes.h"

#include <Render/NodeList.h>
#include <Render/ShownAsset.h>

namespace Vitrine {

std::vector<Mirror::Plane> planesOf(const RenderView &view) {
    std::vector<Mirror::Plane> planes;
    const auto add = [&](const glm::dvec4 &equation, const QList<Qt3DRender::QLayer *> &layers) {
        if (const double length = glm::length(glm::dvec3(equation)); length > 0)
            planes.push_back({equation / length, layers});
    };
    const QList<ReflectionPlane *> given = living(view.settings.reflectionPlanes);
    for (const ReflectionPlane *plane : given) {
        // The layer lets the passes' own entities through.
        if (const QVector4D e = plane->equation(); plane->isEnabled())
            add({e.x(), e.y(), e.z(), -e.w()},
                plane->layers().isEmpty() ? plane->layers() : plane->layers() << view.passLayer());
    }
    if (!given.isEmpty() || view.settings.kuesaDefaults)
        return planes;
    for (const ShownAsset *asset : view.scene().assets()) {
        for (const int node : asset->mirrorNodes()) {
            if (asset->model().isShown(node) && isEnabledInTree(&asset->entity()))
                add(asset->reflectionPlane(node), {});
        }
    }
    return planes;
}

} // namespace Vitrine
