#include <Vitrine/AssetEntity.h>

#include "drawing/MeshDrawer.h"
#include "materials/custom/CustomBinding.h"
#include "passes/raytrace/ShapeDrawer.h"

#include <Vitrine/ForwardRenderer.h>

#include <glm/gtc/matrix_transform.hpp>

namespace Vitrine {
namespace {

/// All that draws one asset. The members go in reverse, so the nodes outlive what refers to them.
struct Drawing {
    Drawing(const Asset &asset, const DrawOptions &options) : context(asset, root.get()), meshes(context, root.get()) {
        if (!asset.shapes.empty() || asset.sky)
            shapes.emplace(context, traced);
        setOptions(options);
    }

    void setOptions(const DrawOptions &options) {
        context.options = options;
        // The other views draw the meshes that stand for the shapes.
        traced->setEnabled(options.view == Look::Shaded);
        meshes.dropBatches();
    }

    std::unique_ptr<Qt3DCore::QEntity> root = std::make_unique<Qt3DCore::QEntity>();
    Qt3DCore::QEntity *traced = new Qt3DCore::QEntity(root.get());
    RenderContext context;
    MeshDrawer meshes;
    std::optional<ShapeDrawer> shapes;
};

} // namespace

struct AssetEntity::Private {
    std::shared_ptr<const Asset> asset = std::make_shared<Asset>();
    Pose pose;
    WorldState world;
    glm::dvec3 origin{0};
    std::optional<Bounds> bounds;
    DrawOptions options;
    std::optional<double> shaderTime;
    std::unique_ptr<Drawing> drawing;

    void draw() {
        const Frame frame{*asset, pose, world, glm::translate(glm::dmat4(1), -origin)};
        drawing->context.shaderTime = shaderTime;
        drawing->meshes.update(frame);
        if (drawing->shapes)
            drawing->shapes->update(frame);
        drawing->context.updateShared(frame);
    }

    void takePose(Pose next) {
        pose = std::move(next);
        world = WorldState(*asset, pose);
        bounds.reset();
        draw();
    }

    [[nodiscard]] bool fits(const Pose &other) const {
        return other.nodes.size() == asset->nodes.size() && other.materials.size() == asset->materials.size() &&
               other.lights.size() == asset->lights.size() && other.cameras.size() == asset->cameras.size();
    }
};

AssetEntity::AssetEntity(Qt3DCore::QNode *parent) : QEntity(parent), d(std::make_unique<Private>()) {
    d->drawing = std::make_unique<Drawing>(*d->asset, d->options);
    connect(this, &QNode::parentChanged, this, &AssetEntity::refreshRenderers);
}

AssetEntity::~AssetEntity() = default;

std::shared_ptr<const Asset> AssetEntity::asset() const {
    return d->asset;
}

void AssetEntity::setAsset(std::shared_ptr<const Asset> asset, std::optional<Pose> pose) {
    d->drawing.reset();
    d->asset = asset ? std::move(asset) : std::make_shared<Asset>();
    d->drawing = std::make_unique<Drawing>(*d->asset, d->options);
    d->takePose(pose && d->fits(*pose) ? std::move(*pose) : Pose(*d->asset));
    d->drawing->root->setParent(this);
    refreshRenderers();
    // The tree above may still be in the making, as when QML is creating it.
    QMetaObject::invokeMethod(this, &AssetEntity::refreshRenderers, Qt::QueuedConnection);
    emit assetChanged();
    emit poseChanged();
}

const Pose &AssetEntity::pose() const {
    return d->pose;
}

void AssetEntity::setPose(Pose pose) {
    if (!d->fits(pose))
        return;
    const SceneNeeds before = needs();
    d->takePose(std::move(pose));
    if (needs() != before)
        refreshRenderers();
    emit poseChanged();
}

const WorldState &AssetEntity::world() const {
    return d->world;
}

Bounds AssetEntity::bounds() const {
    if (!d->bounds)
        d->bounds = sceneBounds(*d->asset, d->pose, d->world);
    return *d->bounds;
}

Bounds AssetEntity::roughBounds() const {
    if (!d->asset->shapes.empty())
        return bounds();
    return d->drawing->meshes.bounds().transformed(glm::translate(glm::dmat4(1), d->origin));
}

glm::dvec3 AssetEntity::origin() const {
    return d->origin;
}

void AssetEntity::setOrigin(const glm::dvec3 &origin) {
    if (std::exchange(d->origin, origin) == origin)
        return;
    d->draw();
    emit poseChanged();
}

void AssetEntity::setShaderTime(double seconds) {
    d->drawing->context.shaderTime = d->shaderTime = seconds;
    showShaderTime(d->drawing->context);
}

Qt3DCore::QNode *AssetEntity::customProperties(int material) {
    if (material < 0 || size_t(material) >= d->pose.materials.size() ||
        !std::holds_alternative<CustomShading>(d->pose.materials[material].shading))
        return nullptr;
    return d->drawing->meshes.binding(d->pose, material).propertiesNode();
}

Qt3DRender::QAbstractTexture *AssetEntity::texture(int index, bool srgb) {
    return d->drawing->context.texture(index, srgb);
}

int AssetEntity::addTexture(Qt3DRender::QAbstractTexture *texture) {
    return d->drawing->context.addTexture(texture);
}

Diagnostics AssetEntity::diagnostics() const {
    return d->drawing->context.diagnostics();
}

SceneNeeds AssetEntity::needs() const {
    SceneNeeds result = d->drawing->context.needs;
    if (!d->asset->nodes.empty())
        result.toneMapping = d->asset->toneMapping;
    return result;
}

void AssetEntity::setDrawOptions(const DrawOptions &options) {
    if (std::exchange(d->options, options) == options)
        return;
    d->drawing->setOptions(options);
    d->draw();
}

void AssetEntity::refreshRenderers() {
    QNode *top = this;
    while (top->parentNode())
        top = top->parentNode();
    for (ForwardRenderer *renderer : top->findChildren<ForwardRenderer *>())
        renderer->refresh();
}

} // namespace Vitrine
