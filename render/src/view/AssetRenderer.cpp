#include <Vitrine/AssetRenderer.h>

#include <Render/NodeTree.h>
#include <Render/SceneHost.h>
#include <Vitrine/QtMath.h>

#include <Qt3DCore/QTransform>
#include <Qt3DRender/QCameraLens>

#include <QPointer>

namespace Vitrine {
namespace {

/// A model that is more radii than this from the origin is moved to it.
constexpr double farFromOrigin = 100;

} // namespace

struct AssetRenderer::Private {
    Engine &engine;
    std::unique_ptr<Qt3DCore::QEntity> root = std::make_unique<Qt3DCore::QEntity>();
    AssetEntity *entity = new AssetEntity(root.get());
    Qt3DCore::QEntity *camera = new Qt3DCore::QEntity(root.get());
    Qt3DCore::QTransform *transform = new Qt3DCore::QTransform;
    Qt3DRender::QCameraLens *lens = new Qt3DRender::QCameraLens;

    [[nodiscard]] double aspectRatio() const { return double(engine.size().width()) / engine.size().height(); }
};

AssetRenderer::AssetRenderer(Engine &engine) : d(new Private{engine}) {
    markInternal(d->camera);
    d->camera->addComponent(d->transform);
    d->camera->addComponent(d->lens);
    d->entity->setShaderTime(0);
    d->root->setParent(engine.root());
    engine.renderer()->setCamera(d->camera);
    RenderView::of(*engine.renderer()).expectsDisplayMaterials = false;
    SceneHost::of(engine).start();
}

AssetRenderer::~AssetRenderer() = default;

AssetEntity &AssetRenderer::entity() const {
    return *d->entity;
}

Viewpoint AssetRenderer::defaultViewpoint() const {
    if (auto own = Viewpoint::ofCamera(*d->entity->asset(), d->entity->pose(), d->entity->world()))
        return *own;
    return Viewpoint::framing(d->entity->bounds(), d->aspectRatio());
}

void AssetRenderer::setViewpoint(const Viewpoint &viewpoint, const Bounds &alsoVisible) {
    Bounds bounds = d->entity->roughBounds();
    // Users' shaders may depend on world positions, so the origin moves only when it must.
    const auto isFar = [&](const glm::dvec3 &origin) {
        return bounds.radius() > 0 && glm::distance(bounds.center(), origin) > farFromOrigin * bounds.radius();
    };
    if (!isFar(glm::dvec3(0)))
        d->entity->setOrigin(glm::dvec3(0));
    else if (isFar(d->entity->origin()))
        d->entity->setOrigin(glm::vec3(bounds.center()));

    const glm::dvec3 position = viewpoint.position - d->entity->origin();
    d->transform->setTranslation(toQt(position));
    d->transform->setRotation(toQt(viewpoint.rotation));
    // Qt3D looks from the position to the position plus the camera's Z axis, in floats: a short axis would be lost.
    d->transform->setScale(float(std::max(1.0, glm::length(position))));
    bounds.add(alsoVisible);
    d->lens->setProjectionMatrix(toQt(viewpoint.projection(d->aspectRatio(), viewpoint.depthRange(bounds))));
}

} // namespace Vitrine
