// The processor time of one small change to a scene. A frame is drawn after each, and is not counted.

#include "Models.h"
#include "Sections.h"
#include "Table.h"

#include <Vitrine/AnimationPlayer.h>
#include <Vitrine/AssetRenderer.h>
#include <Vitrine/AssetView.h>
#include <Vitrine/SceneEntity.h>

using namespace Vitrine;

namespace {

constexpr int steps = 15;
constexpr double secondsAStep = 1.0 / 60;
constexpr QSize frameSize(160, 120);

/// Stops the benchmark if a step did not lift the first node, so that doing nothing cannot look fast.
void requireLift(const AssetEntity &entity, double &height) {
    const double now = entity.world().matrices.front()[3].y;
    if (now <= std::exchange(height, now))
        qFatal("a step moved nothing");
}

/// An animated model whose parts have names, in an engine.
class NamedScene {
public:
    explicit NamedScene(Asset asset, const Look &look = {}) {
        m_engine.setSize(frameSize);
        m_engine.renderer()->setLook(look);
        m_renderer.entity().setAsset(std::make_shared<Asset>(std::move(asset)));
        m_scene.addAssetEntity(&m_renderer.entity());
        m_viewpoint = m_renderer.defaultViewpoint();
        m_renderer.setViewpoint(m_viewpoint);
        m_engine.prepare();
        m_engine.draw();
    }

    Cost moveCost() {
        return stepCost([&] {
            Qt3DCore::QTransform *transform = m_scene.transform("part 0");
            transform->setTranslation(transform->translation() + QVector3D(0, 0.01F, 0));
        });
    }

    Cost playCost() {
        AnimationPlayer player;
        player.setSceneEntity(&m_scene);
        player.setClip(clipName);
        player.start();
        return stepCost([&] { player.advance(secondsAStep); });
    }

private:
    /// prepare() counts too, or work that is put off until the frame would be free.
    Cost stepCost(const std::function<void()> &change) {
        double height = 0;
        const auto step = [&] {
            change();
            m_scene.applyChanges();
            m_renderer.setViewpoint(m_viewpoint);
            m_engine.prepare();
        };
        return processorCost(steps, step, [&] {
            m_engine.draw();
            requireLift(m_renderer.entity(), height);
        });
    }

    Engine m_engine;
    AssetRenderer m_renderer{m_engine};
    SceneEntity m_scene;
    Viewpoint m_viewpoint;
};

Cost playbackCost(Asset model) {
    const auto asset = std::make_shared<const Asset>(std::move(model));
    AssetView view;
    view.setSize(frameSize);
    view.replaceAsset(asset, Pose(*asset));
    view.playback()->setClip(0);
    const auto draw = [&] {
        if (view.capture(frameSize).isNull())
            qFatal("the view cannot draw");
    };
    draw();
    double height = 0;
    const AssetEntity *entity = nullptr;
    const auto step = [&] {
        view.playback()->setTime(view.playback()->time() + secondsAStep);
        entity = view.entity();
    };
    return processorCost(steps, step, [&] {
        requireLift(*entity, height);
        draw();
    });
}

} // namespace

void measureMoves(const Bench &bench) {
    const int many = 20'000 * bench.workloads.scale;
    const int few = many / 10;
    const auto compare = [&](const QString &work, Cost (*costOf)(Asset)) {
        printRow(QString("%1 of %2, processor time").arg(work).arg(many),
                 costOf(withFirstNodeAnimated(sharedMeshes(many))), QString("Of %1").arg(few),
                 costOf(withFirstNodeAnimated(sharedMeshes(few))));
    };
    compare("Moving one node", [](Asset asset) { return NamedScene(std::move(asset)).moveCost(); });
    compare("An AnimationPlayer's step for one node",
            [](Asset asset) { return NamedScene(std::move(asset)).playCost(); });
    compare("An AssetView's step for one node", playbackCost);
}

void measureSkins(const Bench &bench) {
    for (const int vertices : {10'000 * bench.workloads.scale, 200'000 * bench.workloads.scale}) {
        const Asset skin = animatedSkin(vertices);
        const Cost with = NamedScene(skin, {.groundShadow = true}).playCost();
        const Cost without = NamedScene(skin).playCost();
        printRow(QString("A step of a skin of %1 vertices with a ground shadow, processor time").arg(vertices), with,
                 "With none", without);
    }
}
