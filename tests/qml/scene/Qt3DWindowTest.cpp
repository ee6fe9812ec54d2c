#include "Studio.h"
#include "Warnings.h"

#include <Vitrine/AnimationPlayer.h>
#include <Vitrine/GLTF2Importer.h>
#include <Vitrine/MaterialProperties.h>

#include <QGuiApplication>
#include <QScreen>
#include <QTest>
#include <Qt3DExtras/Qt3DWindow>

using namespace Vitrine;

/// The scene API from C++, with no QML.
class Qt3DWindowTest : public QObject {
    Q_OBJECT

private slots:
    void loadsRecoloursAndPlays() {
        // Qt3DWindow makes its own format the default.
        Test::expectWarning("Setting a new default format");
        Qt3DExtras::Qt3DWindow window(nullptr, Qt3DRender::API::OpenGL);
        auto *renderer = new ForwardRenderer;
        renderer->setSurface(&window);
        renderer->setToneMappingAlgorithm(ForwardRenderer::None);
        window.setActiveFrameGraph(renderer);
        auto *scene = new SceneEntity;
        connect(scene, &SceneEntity::loadingDone, renderer, [=] { renderer->setCamera(scene->camera("Front")); });
        (new GLTF2Importer(scene))->setSource(QUrl::fromLocalFile("../../support/stage.gltf"));
        window.setRootEntity(scene);
        window.resize(160, 80);
        window.show();

        const auto colorAt = [&](int x, int y) {
            return window.screen()->grabWindow(window.winId()).toImage().pixelColor(x, y);
        };
        constexpr int patience = 30'000;
        QTRY_COMPARE_WITH_TIMEOUT(colorAt(60, 40), QColor(Qt::red), patience);
        qobject_cast<MaterialProperties *>(scene->material("Red"))->setBaseColorFactor(Qt::yellow);
        auto *player = new AnimationPlayer(scene);
        player->setClip("Rise");
        player->start();
        QTRY_COMPARE_WITH_TIMEOUT(colorAt(60, 12), QColor(Qt::yellow), patience);
    }
};

VITRINE_TEST_MAIN(Qt3DWindowTest)
#include "Qt3DWindowTest.moc"
