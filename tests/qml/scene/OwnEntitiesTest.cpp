#include "Board.h"
#include "Scratch.h"
#include "Warnings.h"

#include <Vitrine/AnimationPlayer.h>
#include <Vitrine/CubeSkybox.h>
#include <Vitrine/MaterialProperties.h>

#include <Qt3DRender/QDirectionalLight>

using namespace Vitrine;
using namespace Vitrine::Test;

/// A program's own Qt3D entities and materials among imported ones.
class OwnEntitiesTest : public QObject {
    Q_OBJECT

    /// Shines straight at the plates. Ambient light will not do: its formula differs between Qt's releases.
    static QByteArray light() {
        return "Entity { components: DirectionalLight { worldDirection: Qt.vector3d(0, 0, -1); intensity: 1 } }\n";
    }

    /// Under light(), a plate shows exactly its colour.
    static QByteArray plate(const QByteArray &position, const QByteArray &color, double alpha = 1,
                            const QByteArray &more = {}) {
        const QByteArray type = alpha < 1 ? "PhongAlphaMaterial { alpha: " + QByteArray::number(alpha) + ";"
                                          : QByteArray("PhongMaterial {");
        return "Entity { " + more + "\ncomponents: [ CuboidMesh { xExtent: 0.8; yExtent: 0.8; zExtent: 0.01 }," +
               "Transform { translation: Qt.vector3d(" + position + ") }, " + type +
               " ambient: 'black'; specular: 'black'; diffuse: '" + color + "' } ] }\n";
    }

private slots:
    void opaqueOnesKeepTheirColorAndDepth_data() {
        QTest::addColumn<int>("toneMapping");
        QTest::addColumn<int>("samples");
        QTest::newRow("neutral") << int(Look::Neutral) << 4;
        QTest::newRow("aces, one sample") << int(Look::Aces) << 1;
    }
    void opaqueOnesKeepTheirColorAndDepth() {
        QFETCH(int, toneMapping);
        QFETCH(int, samples);
        Board board(light() + plate("-0.5, 1, 1", "#20a0ff") + plate("-0.5, -1, -1", "white"));
        board.engine.renderer()->setLook({.toneMapping = Look::ToneMapping(toneMapping), .samples = samples});
        COMPARE_COLOR(board.draw().at(-0.7, 1), QColor(0x20, 0xa0, 0xff), 1);
        COMPARE_COLOR(board.at(-0.3, 1), QColor(0x20, 0xa0, 0xff), 1);
        COMPARE_COLOR(board.at(-0.3, -1), Qt::white, 1);
        COMPARE_COLOR(board.at(-0.7, -1), board.at(-1.3, -1), 0);
        COMPARE_COLOR(board.at(0.3, 0), Look().background, 0);
    }

    void ownLightsShineWhateverTheLook() {
        Board board(light() + plate("0, 0, 1", "white"));
        board.scene->findChild<Qt3DRender::QDirectionalLight *>()->setColor(Qt::cyan);
        for (const int samples : {4, 1, 4}) {
            board.engine.renderer()->setLook({.samples = samples});
            COMPARE_COLOR(board.draw().at(0, 0), Qt::cyan, 1);
            COMPARE_COLOR(board.draw().at(0, 0), Qt::cyan, 1);
        }
    }

    void transparentOnesBlendAsInQt3D() {
        Board board(light() + plate("-0.5, 1, 1", "blue", 0.5) + plate("-0.5, -1, -1", "blue", 0.5) +
                    plate("0, 0, 1", "blue", 0.25) + plate("0, 0, -1", "yellow"));
        board.engine.renderer()->setClearColor(Qt::white);
        COMPARE_COLOR(board.draw().at(-0.7, 1), QColor(128, 0, 128), 2);
        COMPARE_COLOR(board.at(-0.3, 1), QColor(128, 128, 255), 2);
        COMPARE_COLOR(board.at(-0.7, -1), Qt::green, 1);
        COMPARE_COLOR(board.at(0, 0), QColor(191, 191, 64), 2);
    }

    void transparentOnesStayTransparentOnNoBackground() {
        Board board(light() + plate("0, 0, 1", "blue", 0.5) + plate("0, 1, 1", "blue"));
        board.engine.renderer()->setClearColor(Qt::transparent);
        COMPARE_COLOR(board.draw().at(0, 0), QColor(0, 0, 255, 128), 2);
        COMPARE_COLOR(board.at(0, 1), Qt::blue, 0);
        QCOMPARE(board.at(0, -1).alpha(), 0);
    }

    void importedGlassIsSeenInFrontOfOpaqueOnesAndHiddenBehindThem() {
        Board board(light() + plate("-1, 1, -1", "blue") + plate("-1, -1, 1", "blue"));
        for (const char *name : {"Red", "Green"}) {
            auto *material = qobject_cast<MaterialProperties *>(board.scene->material(name));
            material->setAlphaMode(MaterialProperties::Blend);
            material->setBaseColorFactor(QColor(255, 0, 0, 128));
        }
        // Half the light is 186 on a display.
        COMPARE_COLOR(board.draw().at(-1, 1), QColor(186, 0, 186), 2);
        COMPARE_COLOR(board.at(-1, -1), Qt::blue, 1);
    }

    void theyFollowANodeAndSurviveAReload() {
        Board board(light() +
                    "Asset { id: child; collection: scene.entities; name: 'Child' } AnimationPlayer { clip: 'Slide' }" +
                    plate("0, 1, 0", "blue", 1, "objectName: 'own'; parent: child.node"));
        const QPointer<QObject> own = board.scene->findChild<QObject *>("own");
        COMPARE_COLOR(board.draw().at(-1, 0), Qt::blue, 1);
        board.scene->findChild<AnimationPlayer *>()->setNormalizedTime(1);
        COMPARE_COLOR(board.draw().at(0, 0), Qt::blue, 1);
        board.scene->entity("Left")->setEnabled(false);
        COMPARE_COLOR(board.draw().at(0, 0), Qt::black, 0);

        board.importer->reload();
        board.engine.renderer()->setCamera(board.scene->camera("Eye"));
        COMPARE_COLOR(board.draw().at(0, 0), Qt::blue, 1);
        board.importer->setActiveSceneIndex(1);
        COMPARE_COLOR(board.draw().at(0, 0), Qt::black, 0);

        const QPointer<Qt3DCore::QEntity> unbound = new Qt3DCore::QEntity(board.scene->entity("Right"));
        board.importer->setSource({});
        board.draw();
        QVERIFY(own && unbound);
    }

    void theyCanDrawAShape() {
        Board board(light() +
                    "Entity { components: [MeshRenderer { mesh: SphereShape { objectName: 'ball'; radius: 0.1 } },"
                    "PhongMaterial { ambient: 'blue'; diffuse: 'blue'; specular: 'black' }] }");
        COMPARE_COLOR(board.draw().at(0, 0), Qt::blue, 1);
        COMPARE_COLOR(board.at(0.3, 0), Qt::black, 0);
        board.scene->findChild<QObject *>("ball")->setProperty("radius", 0.4);
        COMPARE_COLOR(board.draw().at(0.3, 0), Qt::blue, 1);
    }

    void theyCanDrawAFilesMesh() {
        Board board(light() + R"(
            Asset { id: square; collection: scene.meshes; name: "Square" }
            PhongMaterial { id: blue; ambient: 'blue'; diffuse: 'blue'; specular: 'black' }
            Entity { components: square.node ? [square.node, blue] : [] })");
        COMPARE_COLOR(board.draw().at(0.4, 0.4), Qt::blue, 1);
        COMPARE_COLOR(board.at(0, 0.6), Qt::black, 0);
    }

    void aSkyboxIsBehindEverything() {
        const Scratch scratch;
        const std::array faces{"posx", "negx", "posy", "negy", "posz", "negz"};
        for (int i = 0; i < 6; ++i) {
            QImage image(8, 8, QImage::Format_RGB32);
            image.fill(QColor(40 * i, 100, 200));
            for (int x = 0; x < 32; ++x)
                image.setPixelColor(x % 8, x / 8, QColor(40 * i, 200, 100));
            scratch.write(QString("sky_%1.png").arg(faces[i]), image);
        }
        Board board("Skybox { baseName: '" + toUrl(scratch.path("sky")).toEncoded() + "' }");
        board.engine.renderer()->setToneMappingAlgorithm(ForwardRenderer::Neutral);
        auto *camera = new Qt3DRender::QCamera(board.scene);
        camera->lens()->setPerspectiveProjection(90, 1, 0.1F, 100);
        camera->setPosition({0, 0, 2});
        board.engine.renderer()->setCamera(camera);
        COMPARE_COLOR(board.draw().at(0, 1), QColor(200, 200, 100), 3);
        COMPARE_COLOR(board.at(0, -1), QColor(200, 100, 200), 3);
        QVERIFY(board.at(-1, 1).blue() < 60);
        camera->setViewCenter({-100, 0, 2});
        COMPARE_COLOR(board.draw().at(0, -1), QColor(40, 100, 200), 3);

        expectWarning("sky_posx.jpg: error: ");
        board.scene->findChild<CubeSkybox *>()->setExtension(".jpg");
        COMPARE_COLOR(board.draw().at(0, -1), Qt::black, 0);
    }

    void aCameraCanFrameTheScene() {
        Board board;
        auto *camera = new Qt3DRender::QCamera(board.scene);
        board.scene->frame(camera);
        board.engine.renderer()->setCamera(camera);
        COMPARE_COLOR(board.draw().at(-1.7, 1.7), Qt::red, 1);
        COMPARE_COLOR(board.at(-1.9, 1.9), Qt::black, 0);
    }
};

VITRINE_TEST_MAIN(OwnEntitiesTest)
#include "OwnEntitiesTest.moc"
