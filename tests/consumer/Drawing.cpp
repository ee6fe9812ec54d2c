#include "registertints.h"
#include "tint/tintproperties.h"

#include <Vitrine/AnimationPlayer.h>
#include <Vitrine/AssetRenderer.h>
#include <Vitrine/AssetView.h>
#include <Vitrine/DrawList.h>
#include <Vitrine/GLTF2Importer.h>
#include <Vitrine/Initialize.h>
#include <Vitrine/MetallicRoughnessProperties.h>
#include <Vitrine/Overlay.h>
#include <Vitrine/SceneManager.h>
#include <Vitrine/TransformTracker.h>

#include <QGuiApplication>
#include <QQuickWindow>
#include <QSignalSpy>
#include <QTest>

using namespace Vitrine;

namespace {

constexpr int patience = 60'000;

/// At a point of the world, in a picture that shows from -2 to 2.
QString at(const QImage &picture, double x, double y) {
    return picture.pixelColor(int((0.5 + x / 4) * picture.width()), int((0.5 - y / 4) * picture.height())).name();
}

/// The square from -0.5 to 0.5, with one vertex colour.
Geometry square(const glm::vec3 &color) {
    Geometry geometry{.topology = Topology::TriangleStrip};
    geometry.setAttribute(
        Semantic::Position, 0,
        DataView::fromFloats(std::vector<glm::vec3>{{-0.5, -0.5, 0}, {0.5, -0.5, 0}, {-0.5, 0.5, 0}, {0.5, 0.5, 0}}));
    geometry.setAttribute(Semantic::Color, 0, DataView::fromFloats(std::vector<glm::vec3>(4, color)));
    geometry.updateBounds();
    return geometry;
}

/// Moves to the right by a unit a second, and glows yellow.
class Runner : public SceneNode {
public:
    Runner() : SceneNode(new SceneMesh(square(glm::vec3(0))), new SceneMaterial) {}

protected:
    void onUpdate(double elapsed) override { setPosition(position() + QVector3D(float(elapsed), 0, 0)); }
    [[nodiscard]] glm::mat4 updateMatrix() const override {
        glm::mat4 matrix = SceneNode::updateMatrix();
        matrix[3].y += 1;
        return matrix;
    }
    void onDraw(DrawCall &call, Diagnostics & /*problems*/) override {
        call.diffuse = glm::vec3(0);
        call.emissive = {1, 1, 0};
        call.states.cull = DrawStates::Cull::None;
    }
};

} // namespace

/// The libraries that draw, from C++.
class Drawing : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QCOMPARE(Engine::unavailableReason(), "");
        QVERIFY(!isHeadless());
        registerTints();
        QVERIFY(materialTypeNames().contains("Tint"));
    }

    void drawsAnAssetAndAnOverlay() {
        Engine engine;
        AssetRenderer renderer(engine);
        AssetEntity &entity = renderer.entity();
        entity.setAsset(std::make_shared<const Asset>(importAsset("model.gltf").asset.value()));
        engine.setSize({64, 64});
        engine.renderer()->setLook({.background = Qt::blue, .toneMapping = Look::None, .samples = 1});
        renderer.setViewpoint(renderer.defaultViewpoint());
        QCOMPARE(toText(engine.prepare()), "");
        QImage picture = engine.capture();
        QCOMPARE(at(picture, -1, 1), "#ff0000");
        QCOMPARE(at(picture, 0, 0), "#00ffff");
        QCOMPARE(at(picture, 0, 1), "#0000ff");

        const QSignalSpy posed(&entity, &AssetEntity::poseChanged);
        Pose pose = entity.pose();
        pose.nodes[0].transform.translation.x = 0;
        pose.materials[0].properties.values["baseColorFactor"] = glm::vec4(1, 0, 1, 1);
        entity.setPose(pose);
        QCOMPARE(posed.count(), 1);
        QCOMPARE(entity.world().matrices[1][3], glm::dvec4(0, -1, 0, 1));
        QCOMPARE(entity.bounds().min, glm::dvec3(-0.5, -1.5, 0));
        qobject_cast<TintProperties *>(entity.customProperties(4))->setTint({1, 1, 0});
        engine.prepare();
        engine.draw();
        picture = engine.readBack();
        QCOMPARE(at(picture, 0, 1), "#ff00ff");
        QCOMPARE(at(picture, 0, 0), "#ffff00");

        auto *outline = new Overlay(Overlay::Kind::Outline);
        outline->setGeometry(square(glm::vec3(1)));
        outline->setOutline(Qt::white, {0.1, 0.1});
        outline->setParent(engine.root());
        picture = engine.capture();
        QCOMPARE(at(picture, -0.7, 0), "#ffffff");
        QCOMPARE(at(picture, 0, 0), "#ffff00");
    }

    void scriptsASceneByName() {
        Engine engine;
        auto *scene = new SceneEntity;
        auto *importer = new GLTF2Importer(scene);
        auto *player = new AnimationPlayer(scene);
        auto *tracker = new TransformTracker(scene);
        scene->setParent(engine.root());
        QSignalSpy loaded(scene, &SceneEntity::loadingDone);
        importer->setSource(QUrl::fromLocalFile("model.gltf"));
        QVERIFY(loaded.wait(patience));
        QCOMPARE(importer->status(), GLTF2Importer::Ready);
        QCOMPARE(importer->availableScenes(), (QStringList{"All", "Poster alone"}));
        QCOMPARE(importer->assetEntity()->asset()->nodes[0].name, "Left");
        QCOMPARE(scene->animationClips()->names(), (QStringList{"Slide", "Drop"}));
        QCOMPARE(qobject_cast<MetallicRoughnessProperties *>(scene->material("Paint"))->roughnessFactor(), 0.75F);

        ForwardRenderer &renderer = *engine.renderer();
        renderer.setCamera(scene->camera("Eye"));
        renderer.setClearColor(Qt::black);
        renderer.setToneMappingAlgorithm(ForwardRenderer::None);
        QCOMPARE(renderer.look().toneMapping, Look::None);
        engine.setSize({64, 64});
        tracker->setName("Child");
        tracker->setCamera(scene->camera("Eye"));
        tracker->setScreenSize({64, 64});

        const QSignalSpy finished(player, &AnimationPlayer::finished);
        player->setClip("Slide");
        player->start();
        player->advance(1);
        QCOMPARE(player->normalizedTime(), 0.5);
        player->advance(2);
        QCOMPARE(finished.count(), 1);
        qobject_cast<MaterialProperties *>(scene->material("Red"))->setBaseColorFactor(Qt::magenta);
        scene->entity("Right")->setEnabled(false);
        scene->transform("Badge")->setTranslation({-1, 0, 0});
        scene->applyChanges();
        const QImage picture = engine.capture();
        QCOMPARE(at(picture, 0, 1), "#ff00ff");
        QCOMPARE(at(picture, 1, 1), "#000000");
        QCOMPARE(at(picture, -1, 0), "#00ffff");
        QTRY_COMPARE(tracker->screenPosition().toPoint(), QPoint(32, 48));
    }

    void drawsAListOfCalls() {
        Engine engine;
        engine.setSize({64, 64});
        engine.renderer()->setLook({.background = Qt::black, .toneMapping = Look::Display});
        engine.renderer()->setCamera(new Qt3DRender::QCamera(engine.root()));
        DrawCall call{.identity = std::make_shared<int>(),
                      .geometry = std::make_shared<Geometry>(square(glm::vec3(0))),
                      .diffuse = glm::vec3(0),
                      .emissive = {1, 0.2, 0}};
        call.useBuiltInProgram("standard");
        auto *list = new DrawList;
        QCOMPARE(toText(list->setFrame({.size = {64, 64}, .calls = {call}})), "");
        list->setParent(engine.root());
        const QImage picture = engine.capture();
        QCOMPARE(at(picture, 0.8, 0.8), "#ff3300");
        QCOMPARE(at(picture, 1.2, 1.2), "#000000");
    }

    void showsAndPicksInAnAssetView() {
        // Each of these stops compiling if its function gets an overload or another signature.
        const auto pickAt = &AssetView::pick;
        static_assert(
            std::is_same_v<decltype(&AssetView::pick), std::optional<Hit> (AssetView::*)(const QPointF &) const>);
        QStringList heard;
        QPointF click;

        QQuickWindow window;
        AssetView view(window.contentItem());
        for (const auto signal : {&AssetView::sourceChanged, &AssetView::statusChanged, &AssetView::progressChanged,
                                  &AssetView::diagnosticsChanged, &AssetView::navigationChanged})
            QVERIFY(connect(&view, signal, this, [] {}));
        connect(&view, &AssetView::assetChanged, this, [&] { heard << "asset"; });
        connect(&view, &AssetView::restPoseChanged, this, [&] { heard << "pose"; });
        connect(&view, &AssetView::aboutToDraw, this, [&] { heard << "draw"; });
        connect(&view, &AssetView::lookChanged, this, [&] { heard << "look"; });
        connect(&view, &AssetView::settledChanged, this, [&] { heard << "settled"; });
        connect(&view, &AssetView::clicked, this, [&](const QPointF &point) { click = point; });
        window.resize(64, 64);
        view.setSize({64, 64});
        view.setLook({.toneMapping = Look::None});
        view.setSource(QUrl::fromLocalFile("model.gltf"));
        window.show();
        QTRY_VERIFY_WITH_TIMEOUT(view.status() == AssetView::Ready && view.settled(), patience);
        QCOMPARE(at(window.grabWindow(), -1, 1), "#ff0000");

        QTest::mouseClick(&window, Qt::LeftButton, {}, {16, 48});
        QCOMPARE(click, QPointF(16, 48));
        QCOMPARE(view.asset()->nodes[(view.*pickAt)(click).value().node].name, "Child");
        QVERIFY(!view.pick({2, 2}));

        Pose pose = view.restPose();
        pose.nodes[1].visible = false;
        view.setRestPose(pose);
        view.playback()->setClip(0);
        view.playback()->setTime(1);
        const QImage picture = view.capture({128, 128});
        QCOMPARE(at(picture, -0.2, 1), "#ff0000");
        QCOMPARE(at(picture, -0.5, -1), "#303030");
        QCOMPARE(view.entity()->pose().nodes[0].transform.translation.x, -0.5);
        QVERIFY(view.engine()->root());
        for (const char *name : {"asset", "pose", "draw", "look", "settled"})
            QVERIFY2(heard.contains(name), name);
    }

    void runsAToolkitNodeOfItsOwn() {
        QQuickWindow window;
        SceneManager manager(window.contentItem());
        manager.setSize({64, 64});
        manager.setRunning(false);
        auto *scene = new Scene("game");
        scene->setBackgroundColor(Qt::blue);
        scene->camera()->setFieldOfView(90);
        scene->camera()->setPosition({0, 0, 2});
        auto *runner = new Runner;
        scene->addNode(runner);
        QVERIFY(manager.addScene(scene) && manager.activateScene("game"));
        manager.advance(1);
        const QImage picture = manager.capture({64, 64});
        QCOMPARE(toText(manager.diagnostics()), "");
        QCOMPARE(runner->worldMatrix()[3], glm::vec4(1, 1, 0, 1));
        QCOMPARE(at(picture, 1, 1), "#ffff00");
        QCOMPARE(at(picture, 0, 0), "#0000ff");
    }
};

int main(int argc, char **argv) {
    initialize();
    const QGuiApplication application(argc, argv);
    Drawing drawing;
    return QTest::qExec(&drawing, argc, argv);
}

#include "Drawing.moc"
