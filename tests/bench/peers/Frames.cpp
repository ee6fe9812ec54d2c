#include "Sections.h"
#include "Table.h"

#include <Vitrine/AssetRenderer.h>
#include <Vitrine/GeometryRenderer.h>
#include <Vitrine/Import.h>
#include <Vitrine/QtMath.h>

#include <QCoreApplication>
#include <QProcess>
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

/// Returns what draws the next frame of the asset, with a moving camera.
std::function<void()> framesOf(const Asset &asset, Drawing drawing, Look look) {
    // Never freed: taking 20,000 entities apart takes longer than all the rest.
    auto &engine = *new Engine;
    auto &renderer = *new AssetRenderer(engine);
    const Pose pose(asset);
    const Bounds bounds = sceneBounds(asset, pose, WorldState(asset, pose));
    engine.setSize({1280, 720});
    look.toneMapping = drawing == Drawing::Vitrine ? Look::Automatic : Look::Display;
    engine.renderer()->setLook(look);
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
    return [&engine, &renderer, view, bounds]() mutable {
        view.position.x += 0.01;
        renderer.setViewpoint(view, bounds);
        engine.draw();
    };
}

Cost frameCost(const Asset &asset, Drawing drawing, const Look &look = {.samples = 1}) {
    return medianOf(9, framesOf(asset, drawing, look));
}

} // namespace

void printFrameTime(const QString &file) {
    std::printf("%f\n", frameCost(importAsset(file).asset.value(), Drawing::Vitrine, Look()).milliseconds);
}

void compareApis(const Bench &bench) {
    for (const char *name : {"small.glb", "nodes.glb", "parts.glb"}) {
        // A process has one API, and they take turns so that a slow spell of the machine meets both.
        std::array<std::vector<double>, 2> times;
        for (int run = 0; run < 6; ++run) {
            QProcess child;
            child.start(QCoreApplication::applicationFilePath(),
                        {run % 2 == 0 ? "--frame-on-es" : "--frame-on-gl", bench.workloads.file(name)});
            child.waitForFinished(-1);
            times[run % 2].push_back(child.readAllStandardOutput().trimmed().toDouble());
        }
        std::ranges::for_each(times, std::ranges::sort);
        if (times[0].front() == 0 || times[1].front() == 0)
            qFatal("an API drew no frame");
        printRow(QString("A frame of %1 on OpenGL ES").arg(name), {times[0][1]}, "Desktop OpenGL", {times[1][1]});
    }
}

void compareEffects(const Bench &bench) {
    const Asset small = importAsset(bench.workloads.file("small.glb")).asset.value();
    const std::array frames{framesOf(small, Drawing::Vitrine, {.ambientOcclusion = 1, .bloom = 1}),
                            framesOf(small, Drawing::Vitrine, Look())};
    // They take turns, so that a slow spell of the machine meets both.
    constexpr size_t turns = 51;
    std::array<std::vector<double>, 2> times;
    for (size_t run = 0; run < 2 * turns; ++run)
        times[run % 2].push_back(medianOf(1, frames[run % 2]).milliseconds);
    std::ranges::for_each(times, std::ranges::sort);
    printRow("A frame of small.glb with bloom and occlusion", {times[0][turns / 2]}, "Without", {times[1][turns / 2]});
}

void compareFrames(const Bench &bench) {
    const Asset nodes = importAsset(bench.workloads.file("nodes.glb")).asset.value();
    const Cost instanced = frameCost(nodes, Drawing::Vitrine);
    printRow("A frame of nodes.glb", instanced, "An entity a node, PBR",
             bench.peers ? frameCost(nodes, Drawing::PbrEntities) : Cost());
    if (bench.peers)
        printRow({}, instanced, "An entity a node, Phong", frameCost(nodes, Drawing::PhongEntities));
}
