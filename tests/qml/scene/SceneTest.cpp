#include "Board.h"
#include "Scratch.h"
#include "Warnings.h"

#include <Vitrine/AnimationPlayer.h>
#include <Vitrine/AssetReference.h>
#include <Vitrine/MetallicRoughnessProperties.h>
#include <Vitrine/TransformTracker.h>

#include <QSignalSpy>
#include <Qt3DRender/QTexture>

using namespace Vitrine;
using namespace Vitrine::Test;

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void drawsAFileAndItsTextureFromResources() {
        Board board;
        QCOMPARE(board.importer->status(), GLTF2Importer::Ready);
        COMPARE_COLOR(board.draw().at(-1, 1), Qt::red, 1);
        COMPARE_COLOR(board.at(-1, -1), Qt::green, 1);
        COMPARE_COLOR(board.at(1, 1.25), orange, 2);
        COMPARE_COLOR(board.at(1, 0.75), azure, 2);
        COMPARE_COLOR(board.at(0, 0), Qt::black, 0);
    }

    void namesTheParts() {
        const Board board;
        const SceneEntity &scene = *board.scene;
        QCOMPARE(scene.entities()->names(), QStringList({"Left", "Child", "Right", "Panel", "Eye"}));
        QCOMPARE(scene.cameras()->names(), QStringList({"Eye", "Lens"}));
        QCOMPARE(scene.lights()->names(), QStringList{"Sun"});
        QCOMPARE(scene.morphControllers()->names(), QStringList{"Panel"});
        // The second Square does not take the name that the third mesh has in the file.
        QCOMPARE(scene.meshes()->names(), QStringList({"Square", "Square_2", "Square_1", "Slider"}));
        QCOMPARE(scene.camera("Lens"), scene.entity("Eye"));
        QCOMPARE(scene.entity("Child")->parentEntity(), scene.entity("Left"));
        QCOMPARE(scene.entity("Nothing"), nullptr);
        QVERIFY(qobject_cast<UnlitProperties *>(scene.material("Red")));
        board.importer->setAssignNames(true);
        QCOMPARE(scene.animationClips()->names(), QStringList({"Slide", "Drop", "Fade", "KuesaAnimation_0"}));
        QCOMPARE(scene.animationClip("Slide")->duration(), 2.0);
    }

    void qmlChangesPartsByName() {
        Board board(R"(
            function change() {
            transform('Left').translation = Qt.vector3d(0, 1, 0)
            material('Green').baseColorFactor = '#4080c0'
            entity('Right').enabled = false
            }
        )");
        board.draw().call("change");
        COMPARE_COLOR(board.draw().at(0, 1), Qt::red, 1);
        COMPARE_COLOR(board.at(-1, 1), Qt::black, 0);
        COMPARE_COLOR(board.at(0, -1), QColor(0x40, 0x80, 0xc0), 1);
        COMPARE_COLOR(board.at(1, 1.25), Qt::black, 0);
    }

    void manyChangesMakeOnePoseAndKeepOthersChanges() {
        Board board;
        AssetEntity &entity = *board.importer->assetEntity();
        board.scene->transform("Left")->setScale(0.5F);
        board.scene->transform("Left")->setRotationZ(90);
        Pose other = entity.pose();
        other.nodes[2].visible = false;
        entity.setPose(other);
        const QSignalSpy poses(&entity, &AssetEntity::poseChanged);
        QTRY_COMPARE(poses.size(), 1);
        COMPARE_COLOR(board.draw().at(0, 1), Qt::green, 1);
        COMPARE_COLOR(board.at(1, 1.25), Qt::black, 0);
        QVERIFY(!board.scene->entity("Right")->isEnabled());
        QCOMPARE(poses.size(), 1);
    }

    void assetFollowsLoadsAndMirrorsDeclaredProperties() {
        Board board(R"(
            Asset { id: red; objectName: 'red'; collection: scene.materials; name: 'Red'; property color baseColorFactor }
            Asset { id: green; collection: scene.materials; name: 'Green' }
            Quick.Binding { target: green.node; property: 'baseColorFactor'; value: 'yellow' }
            function change() { red.baseColorFactor = 'blue' })");
        const auto *red = board.scene->findChild<AssetReference *>("red");
        COMPARE_COLOR(red->property("baseColorFactor").value<QColor>(), Qt::red, 0);
        board.call("change");
        COMPARE_COLOR(board.draw().at(-1, 1), Qt::blue, 1);
        COMPARE_COLOR(board.at(-1, -1), Qt::yellow, 1);

        board.importer->reload();
        board.engine.renderer()->setCamera(board.scene->camera("Eye"));
        QCOMPARE(red->node(), board.scene->material("Red"));
        COMPARE_COLOR(board.draw().at(-1, 1), Qt::red, 1);
        COMPARE_COLOR(board.at(-1, -1), Qt::yellow, 1);
        board.importer->setSource({});
        QCOMPARE(red->node(), nullptr);
        QCOMPARE(board.importer->status(), GLTF2Importer::None);
    }

    void aWrongNameIsReported() {
        expectWarning("the scene's materials have no \"Gren\"; did you mean \"Green\"?");
        expectWarning("the scene's animationClips have no \"slide\"; did you mean \"Slide\"?");
        Board board("Asset { collection: scene.materials; name: 'Gren' } AnimationPlayer { clip: 'slide' }");
        QTRY_COMPARE(board.scene->findChild<AnimationPlayer *>()->status(), AnimationPlayer::Error);
    }

    void materialValuesAreChecked() {
        Board board;
        auto *paint = qobject_cast<MetallicRoughnessProperties *>(board.scene->material("Paint"));
        QCOMPARE(paint->roughnessFactor(), 0.75F);
        const QSignalSpy metallic(paint, &MetallicRoughnessProperties::metallicFactorChanged);
        const QSignalSpy roughness(paint, &MetallicRoughnessProperties::roughnessFactorChanged);
        paint->setMetallicFactor(0.5F);
        paint->setValue("sheenColorFactor", QVariantList{0.25, 0.5, 1});
        QCOMPARE(metallic, QList<QVariantList>{{0.5F}});
        QCOMPARE(roughness.size(), 0);
        QCOMPARE(paint->value("sheenColorFactor").toList(), QVariantList({0.25, 0.5, 1.0}));

        expectWarning(R"("Paint" has no value "clearcoatFacter"; did you mean "clearcoatFactor"?)");
        paint->setValue("clearcoatFacter", 1);
        expectWarning(R"("Paint" needs a number for "ior")");
        paint->setValue("ior", qQNaN());
        QCOMPARE(paint->value("ior"), 1.5);
    }

    void mapsAndAlphaCanBeChanged() {
        Board board;
        auto *green = qobject_cast<MaterialProperties *>(board.scene->material("Green"));
        auto *poster = qobject_cast<MaterialProperties *>(board.scene->material("Poster"));
        green->setBaseColorFactor(Qt::white);
        green->setBaseColorMap(board.scene->texture("Stripes"));
        poster->setBaseColorMap(nullptr);
        poster->setBaseColorFactor(QColor(255, 0, 0, 128));
        poster->setAlphaMode(MaterialProperties::Blend);
        COMPARE_COLOR(board.draw().at(-1, -0.75), orange, 2);
        COMPARE_COLOR(board.at(1, 0.75), QColor(186, 0, 0), 2);
    }

    void aTextureOfTheProgramsOwnIsAColorMap() {
        Board board(R"(
            Texture2D { id: own; objectName: 'own'; TextureImage { source: 'qrc:/stripes.png' } }
            function change() { material('Poster').baseColorMap = own })");
        board.call("change");
        // TextureImage mirrors by default.
        COMPARE_COLOR(board.draw().at(1, 1.25), azure, 2);
        delete board.scene->findChild<Qt3DRender::QAbstractTexture *>("own");
        COMPARE_COLOR(board.draw().at(1, 1.25), Qt::white, 1);
    }

    void layersMorphsScenesAndVariantsSwitch() {
        Board board(
            "function change() { layer('Extras').enabled = false; morphController('Panel').morphWeights = [1] }");
        const QColor panel = board.draw().at(1, -1);
        QVERIFY(panel.lightness() > 40);
        board.call("change");
        board.importer->setVariant("Spring");
        COMPARE_COLOR(board.draw().at(1, 1.25), Qt::black, 0);
        COMPARE_COLOR(board.at(0, -1), panel, 3);
        COMPARE_COLOR(board.at(-1, 1), Qt::green, 1);

        QCOMPARE(board.importer->availableScenes(), QStringList({"All", "Poster alone"}));
        board.scene->layer("Extras")->setEnabled(true);
        board.importer->setActiveSceneIndex(1);
        COMPARE_COLOR(board.draw().at(-1, 1), Qt::black, 0);
        COMPARE_COLOR(board.at(1, 1.25), orange, 2);
        board.importer->setActiveSceneIndex(GLTF2Importer::EmptyScene);
        COMPARE_COLOR(board.draw().at(1, 1.25), Qt::black, 0);
        expectWarning("activeSceneIndex is 2, but the last scene is 1");
        board.importer->setActiveSceneIndex(2);
        COMPARE_COLOR(board.draw().at(-1, 1), Qt::green, 1);
    }

    void camerasMoveFollowAnimationAndFitThePicture() {
        Board board("AnimationPlayer { clip: 'KuesaAnimation_0' }");
        board.importer->setAssignNames(true);
        Qt3DRender::QCamera *camera = board.scene->camera("Eye");
        board.engine.renderer()->setCamera(camera);
        QCOMPARE(camera->position(), QVector3D(0, 0, 5));
        camera->translateWorld({0, 1, 0});
        COMPARE_COLOR(board.draw().at(-1, 0), Qt::red, 1);

        board.scene->findChild<AnimationPlayer *>()->setNormalizedTime(1);
        board.engine.setSize({256, 128});
        // The camera is at x = 1, and the picture is twice as wide.
        COMPARE_COLOR(board.draw().at(-1, 1), Qt::red, 1);
        COMPARE_COLOR(board.at(-0.6, 1), Qt::black, 0);
        QCOMPARE(camera->position(), QVector3D(1, 0, 5));
    }

    void lightsOfTheFileAndOfTheProgramShine() {
        Board board(R"(Entity { components: [
            PunctualLight { objectName: 'own'; color: 'lime'; intensity: 40; enabled: false },
            Transform { objectName: 'place'; translation: Qt.vector3d(1, -1, 2) } ] })");
        const QColor lit = board.draw().at(1, -1);
        PunctualLight *sun = board.scene->light("Sun");
        sun->setEnabled(false);
        const QColor dim = board.draw().at(1, -1);
        QVERIFY(dim.red() < lit.red() - 8);
        QCOMPARE(sun->intensity(), 1.0F);

        board.scene->findChild<PunctualLight *>("own")->setEnabled(true);
        QVERIFY(board.draw().at(1, -1).green() > dim.green() + 60);
        QVERIFY(std::abs(board.at(1, -1).red() - dim.red()) <= 1);
        board.scene->findChild<Qt3DCore::QTransform *>("place")->setTranslation({1, -1, -2});
        COMPARE_COLOR(board.draw().at(1, -1), dim, 1);
    }

    void aPlayerPlaysLoopsAndEnds() {
        Board board("AnimationPlayer { clip: 'Slide'; loops: 2 } AnimationPlayer { clip: 'Fade' }");
        const QList<AnimationPlayer *> players = board.scene->findChildren<AnimationPlayer *>();
        AnimationPlayer &slide = *players[0];
        const QSignalSpy finished(&slide, &AnimationPlayer::finished);
        QCOMPARE(slide.duration(), 2.0);
        slide.start();
        slide.advance(2.5);
        QCOMPARE(slide.currentLoop(), 1);
        QCOMPARE(slide.normalizedTime(), 0.25);
        slide.advance(5);
        QVERIFY(!slide.isRunning());
        QCOMPARE(finished.size(), 1);
        players[1]->setNormalizedTime(1);
        COMPARE_COLOR(board.draw().at(0, 1), Qt::blue, 1);
        QCOMPARE(board.scene->transform("Left")->translation(), QVector3D(0, 1, 0));
        COMPARE_COLOR(board.scene->material("Red")->property("baseColorFactor").value<QColor>(), Qt::blue, 0);

        slide.start();
        slide.advance(0.5);
        QCOMPARE(slide.normalizedTime(), 0.25);
        QCOMPARE(slide.currentLoop(), 0);
        slide.setLoopCount(1);
        QObject clock;
        clock.setProperty("playbackRate", -0.5);
        slide.setClock(&clock);
        slide.advance(0.5);
        QCOMPARE(slide.normalizedTime(), 0.125);
        slide.advance(1);
        QCOMPARE(slide.normalizedTime(), 0.0);
        QCOMPARE(finished.size(), 2);

        slide.run(0.75, 0.5);
        slide.advance(10);
        QCOMPARE(slide.normalizedTime(), 0.5);
        QVERIFY(!slide.isRunning());
    }

    void aPlayerThatWasStartedBeforeTheLoadRunsByItself() {
        Board board("AnimationPlayer { clip: 'Slide'; running: true; playbackRate: 20 }");
        QTRY_VERIFY(!board.scene->findChild<AnimationPlayer *>()->isRunning());
        COMPARE_COLOR(board.draw().at(0, 1), Qt::red, 1);
    }

    void aMapperGivesAClipOtherTargets() {
        Board board("AnimationPlayer { clip: 'Slide'; mapper: 'Drop'; normalizedTime: 1 }");
        COMPARE_COLOR(board.draw().at(0, 1.25), orange, 2);
        COMPARE_COLOR(board.at(-1, 1), Qt::red, 1);
    }

    void aTrackerFollowsANodeAcrossTheScreen() {
        Board board(
            "TransformTracker { name: 'Child'; screenSize: Qt.size(400, 400) } AnimationPlayer { clip: 'Slide' }");
        auto *tracker = board.scene->findChild<TransformTracker *>();
        tracker->setCamera(board.scene->camera("Eye"));
        QCOMPARE(tracker->screenPosition().toPoint(), QPoint(100, 300));
        const QSignalSpy moves(tracker, &TransformTracker::screenPositionChanged);
        board.scene->findChild<AnimationPlayer *>()->setNormalizedTime(1);
        QTRY_VERIFY(!moves.isEmpty());
        QCOMPARE(tracker->screenPosition().toPoint(), QPoint(200, 300));
        QVERIFY(tracker->isOnScreen());
        tracker->setTranslation({3, 0, 0});
        QVERIFY(!tracker->isOnScreen());
    }

    void anotherSourceCancelsTheLoad() {
        const Scratch scratch;
        SceneEntity scene;
        GLTF2Importer importer(&scene);
        const QSignalSpy statuses(&importer, &GLTF2Importer::statusChanged);
        const QSignalSpy done(&scene, &SceneEntity::loadingDone);
        importer.setSource(QUrl("qrc:/board.gltf"));
        importer.reload();
        QVERIFY(scene.isLoading());
        importer.setSource(toUrl(
            scratch.write("other.gltf", QByteArray(R"({"asset":{"version":"2.0"},"nodes":[{"name":"Other"}]})"))));
        QTRY_COMPARE(importer.status(), GLTF2Importer::Ready);
        QCOMPARE(scene.entities()->names(), QStringList{"Other"});
        QCOMPARE(statuses.size(), 2);
        QCOMPARE(done.size(), 1);
        QCOMPARE(importer.progress(), 1.0);
        QVERIFY(!scene.isLoading());
    }

    void aBrokenFileIsAnErrorAndUnloadsTheLast() {
        const Scratch scratch;
        Board board;
        expectWarning("broken.gltf:1:");
        board.importer->setSource(toUrl(scratch.write("broken.gltf", QByteArray("{ oops"))));
        QTRY_COMPARE(board.importer->status(), GLTF2Importer::Error);
        QVERIFY2(scratch.relative(board.importer->errorString()).startsWith("broken.gltf:1:3: error:"),
                 qPrintable(board.importer->errorString()));
        QCOMPARE(board.scene->entities()->size(), 0);
    }

    void importersShareASceneAndLeaveIt() {
        Board board;
        auto *second = new GLTF2Importer;
        second->setSceneEntity(board.scene);
        second->setSource(QUrl("qrc:/board.gltf"));
        QTRY_COMPARE(second->status(), GLTF2Importer::Ready);
        board.scene->transform("Left_1")->setTranslation({0, 0, 0});
        COMPARE_COLOR(board.draw().at(0, 0), Qt::red, 1);
        COMPARE_COLOR(board.at(-1, 1), Qt::red, 1);
        delete second;
        QCOMPARE(board.scene->entity("Left_1"), nullptr);
        COMPARE_COLOR(board.draw().at(0, 0), Qt::black, 0);
    }

    void aHandlerMayUnloadTheFileThatCallsIt() {
        Board board(R"(
            function change() {
            material('Red').baseColorFactorChanged.connect(() => importer.source = '')
            material('Red').baseColorFactor = 'blue'
            }
        )");
        board.call("change");
        QCOMPARE(board.importer->status(), GLTF2Importer::None);
        COMPARE_COLOR(board.draw().at(-1, 1), Qt::black, 0);
    }
};

VITRINE_TEST_MAIN(SceneTest)
#include "SceneTest.moc"
