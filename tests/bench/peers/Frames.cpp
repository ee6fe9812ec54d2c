#include "Sections.h"
#include "Table.h"

#include <Vitrine/AssetRenderer.h>
#include <Vitrine/GeometryRenderer.h>
#include <Vitrine/Import.h>
#include <Vitrine/QtMath.h>

#include <Qt3DCore/QTransform>
#include <Qt3DExtras/QDiffuseSpecularMaterial>
#include <Qt3DExtras/QMetalRoughMaterial>
#include <Qt3DRender/QGeometryRenderer>

using namespace Vitrine;

namespace {

/// As an AssetEntity, or as one Qt3D entity a node with one of Qt3D's own materials.
enum class Drawing { Vitrine, PbrEntities, PhongEntities };

/// Meshes and materials are shared.
template <typename QtMaterial>
Qt3DCore::QEntity *entitiesOf(const Asset &asset) {
    auto *root = new Qt3DCore::QEntity;
    std::vector<std::pair<Qt3DCore::QComponent *, Qt3DCore::QComponent *>> parts;
    parts.reserve(asset.meshes.size());
    for (const Mesh &mesh : asset.meshes)
        parts.emplace_back(makeGeometryRenderer(mesh.geometries.front()), new QtMaterial);
    for (const Node &node : asset.nodes) {
        auto *entity = new Qt3DCore::QEntity(root);
        auto *transform = new Qt3DCore::QTransform;
        transform->setTranslation(toQt(node.transform.translation));
        entity->addComponent(transform);
        entity->addComponent(parts[node.mesh].first);
        entity->addComponent(parts[node.mesh].second);
    }
    return root;
}

/// A frame of the asset with a moving camera.
Cost frameCost(const Asset &asset, Drawing drawing) {
    // Never freed: taking 20,000 entities apart takes longer than all the rest.
    auto &engine = *new Engine;
    auto &renderer = *new AssetRenderer(engine);
    const Pose pose(asset);
    const Bounds bounds = sceneBounds(asset, pose, WorldState(asset, pose));
    engine.setSize({1280, 720});
    engine.renderer()->setLook(
        {.toneMapping = drawing == Drawing::Vitrine ? Look::Automatic : Look::Display, .samples = 1});
    if (drawing == Drawing::PbrEntities)
        entitiesOf<Qt3DExtras::QMetalRoughMaterial>(asset)->setParent(engine.root());
    else if (drawing == Drawing::PhongEntities)
        entitiesOf<Qt3DExtras::QDiffuseSpecularMaterial>(asset)->setParent(engine.root());
    else
        renderer.entity().setAsset(std::make_shared<Asset>(asset));
    Viewpoint view = Viewpoint::framing(bounds, 1280.0 / 720);
    renderer.setViewpoint(view, bounds);
    if (const QImage first = engine.capture(); first.pixel(first.rect().center()) == first.pixel(0, 0))
        qFatal("nothing was drawn");
    return medianOf(9, [&] {
        view.position.x += 0.01;
        renderer.setViewpoint(view, bounds);
        engine.draw();
    });
}

} // namespace

void compareFrames(const Bench &bench) {
    const Asset nodes = importAsset(bench.workloads.file("nodes.glb")).asset.value();
    const Cost instanced = frameCost(nodes, Drawing::Vitrine);
    printRow("A frame of nodes.glb", instanced, "An entity a node, PBR",
             bench.peers ? frameCost(nodes, Drawing::PbrEntities) : Cost());
    if (bench.peers)
        printRow({}, instanced, "An entity a node, Phong", frameCost(nodes, Drawing::PhongEntities));
}
