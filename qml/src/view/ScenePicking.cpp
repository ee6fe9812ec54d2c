#include "ScenePicking.h"

#include <Render/NodeTree.h>
#include <Render/ShownAsset.h>
#include <Vitrine/QtMath.h>

namespace Vitrine {
namespace {

/// How near a click must come to a point or a line, in pixels.
constexpr double pickReach = 4;

} // namespace

std::optional<SceneHit> pickInView(const RenderView &view, const Viewpoint &viewpoint, const QSizeF &size,
                                   const QPointF &point) {
    if (size.isEmpty())
        return std::nullopt;
    std::optional<SceneHit> nearest;
    double nearestDistance = std::numeric_limits<double>::infinity();
    std::optional<glm::dvec4> section; // In Qt3D's world. It is given in that of the first asset.
    for (const ShownAsset *shown : view.scene().assets()) {
        const Model &model = shown->model();
        if (!isEnabledInTree(&shown->entity()) || model.asset().nodes.empty())
            continue;
        const glm::dmat4 toScene = shown->toScene();
        const glm::dmat4 toAsset = glm::inverse(toScene);
        const auto rayAt = [&](double x) {
            const Ray ray =
                viewpoint.rayThrough({x / size.width(), point.y() / size.height()}, size.width() / size.height());
            return Ray{toAsset * glm::dvec4(ray.origin, 1), glm::normalize(glm::dmat3(toAsset) * ray.direction)};
        };
        PickOptions options{.beside = rayAt(point.x() + pickReach)};
        if (const Look &look = view.settings.look; !look.sectionNormal.isNull()) {
            section = section.value_or(glm::dvec4(toGlm(look.sectionNormal), -look.sectionOffset) * toAsset);
            options.section = *section * toScene * glm::dvec4(1, 1, 1, -1);
        }
        if (!view.settings.layers.isEmpty()) {
            options.accepts = [&](int node) {
                QList<Qt3DRender::QLayer *> layers;
                for (const int layer : model.layersOf(node))
                    layers << shown->layer(layer);
                return view.accepts(layers);
            };
        }
        const std::optional<Hit> hit = pick(model.asset(), model.pose(), model.world(), rayAt(point.x()), options);
        if (!hit)
            continue;
        const glm::dvec3 place = toScene * glm::dvec4(hit->point, 1);
        if (const double distance = glm::dot(place - viewpoint.position, viewpoint.forward());
            distance < nearestDistance) {
            nearestDistance = distance;
            nearest = {&shown->entity(), *hit, place + shown->entity().origin(),
                       glm::normalize(hit->normal * glm::dmat3(toAsset))};
        }
    }
    return nearest;
}

} // namespace Vitrine
