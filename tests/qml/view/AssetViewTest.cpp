#include "Pixels.h"
#include "Scratch.h"
#include "Studio.h"
#include "Vectors.h"

#include <Vitrine/AssetView.h>

#include <QFileInfo>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>
#include <QSignalSpy>
#include <QThread>

#include <malloc.h>

using namespace Vitrine;
using namespace Vitrine::Test;

class AssetViewTest : public QObject {
    Q_OBJECT

    struct Shown {
        QQuickWindow window;
        AssetView view{window.contentItem()};

        Shown() {
            window.resize(80, 40);
            view.setSize(window.size());
            view.setLook({.toneMapping = Look::None});
            window.show();
        }
        bool settle() {
            return QTest::qWaitFor([this] { return view.status() != AssetView::Loading && view.settled(); }, 60'000);
        }
        bool open(const QString &path) {
            view.setSource(path.startsWith("qrc:") ? QUrl(path)
                                                   : QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()));
            return settle();
        }
        /// At (0, 0, 5), looking at the origin. The view is 10 units high there, so a unit is 4 pixels.
        void takeOff() {
            view.setNavigation(AssetView::Fly);
            view.camera()->setOrthographic(false);
            view.camera()->setFieldOfView(90);
            view.camera()->setPosition({0, 0, 5});
            view.camera()->setTarget({0, 0, 0});
            view.forceActiveFocus();
        }
        [[nodiscard]] const Viewpoint &eye() const { return view.camera()->viewpoint(); }
    };
    const bool threaded = qEnvironmentVariable("QSG_RENDER_LOOP") == "threaded";
    const QString stage = "../../support/stage.gltf";

    /// The textures, buffers and programs that live in the share group.
    static int deviceObjects() {
        QOffscreenSurface surface;
        surface.create();
        QOpenGLContext context;
        context.setShareContext(QOpenGLContext::globalShareContext());
        if (!context.create() || !context.makeCurrent(&surface))
            qFatal("cannot make a context");
        QOpenGLFunctions &gl = *context.functions();
        int count = 0;
        for (GLuint name = 1; name < 50'000; ++name)
            count += gl.glIsTexture(name) + gl.glIsBuffer(name) + gl.glIsProgram(name) + gl.glIsShader(name);
        return count;
    }

private slots:
    void showsPicksAndFollowsAResize() {
        Shown shown;
        QVERIFY(shown.open(stage));
        COMPARE_COLOR(shown.window.grabWindow().pixelColor(30, 20), Qt::red, 0);
        QCOMPARE(shown.view.pick({50, 20}).value().node, 2);
        QVERIFY(!shown.view.pick({40, 20}));
        shown.view.setWidth(40);
        QVERIFY(shown.settle());
        COMPARE_COLOR(shown.window.grabWindow().pixelColor(30, 20), Qt::blue, 0);
    }

    void anIdleViewDrawsNothing() {
        Shown shown;
        QVERIFY(shown.open(stage));
        const QSignalSpy draws(&shown.view, &AssetView::aboutToDraw);
        for (int frame = 0; frame < 5; ++frame) {
            QSignalSpy swapped(&shown.window, &QQuickWindow::frameSwapped);
            shown.window.update();
            QVERIFY(swapped.wait());
        }
        QCOMPARE(draws.count(), 0);
        shown.view.camera()->orbit(10, 0);
        QVERIFY(shown.settle());
        QVERIFY(draws.count() > 0);
    }

    void aCancelledLoadKeepsTheLastFile() {
        Shown shown;
        QVERIFY(shown.open(stage));
        shown.view.setSource(QUrl("qrc:/vitrine/sample/showcase.yaml"));
        QCOMPARE(shown.view.status(), AssetView::Loading);
        shown.view.cancel();
        QVERIFY(shown.settle());
        QCOMPARE(shown.view.source().fileName(), "stage.gltf");
        COMPARE_COLOR(shown.window.grabWindow().pixelColor(30, 20), Qt::red, 0);
    }

    void drawsOnTheThreadOfItsRenderLoop() {
        std::atomic<QThread *> renderThread = nullptr;
        Shown shown;
        connect(
            &shown.window, &QQuickWindow::afterRendering, this, [&] { renderThread = QThread::currentThread(); },
            Qt::DirectConnection);
        QVERIFY(shown.open(stage));
        QTRY_VERIFY(renderThread.load());
        QCOMPARE(renderThread != thread(), threaded);
    }

    void aHeldKeyFliesAlongAnAxisOfTheCamera() {
        Shown shown;
        QVERIFY(shown.open(stage));
        shown.takeOff();
        // It now looks along +X, with +Z to its right.
        shown.view.camera()->turn(90, 0);
        const std::map<char, glm::dvec3> ways{{'w', {1, 0, 0}},  {'s', {-1, 0, 0}}, {'d', {0, 0, 1}},
                                              {'a', {0, 0, -1}}, {'e', {0, 1, 0}},  {'q', {0, -1, 0}}};
        for (const auto &[key, way] : ways) {
            const glm::dvec3 start = shown.eye().position;
            QTest::keyPress(&shown.window, key);
            QTRY_VERIFY(glm::distance(shown.eye().position, start) > 0.5);
            QTest::keyRelease(&shown.window, key);
            COMPARE_VECTOR(glm::normalize(shown.eye().position - start), way);
            COMPARE_VECTOR(shown.eye().forward(), 1, 0, 0);
        }

        const glm::dvec3 end = shown.eye().position;
        shown.view.setNavigation(AssetView::Orbit);
        QTest::keyPress(&shown.window, 'w');
        QTest::qWait(100);
        COMPARE_VECTOR(shown.eye().position, end);
    }

    void flyingTurnsOnTheSpotAndTheWheelMovesAhead() {
        Shown shown;
        QVERIFY(shown.open(stage));
        shown.takeOff();
        QVERIFY(shown.settle());
        COMPARE_COLOR(shown.window.grabWindow().pixelColor(40, 20), Look().background, 0);

        // Ten degrees to the right, the line of sight meets the blue square at x = 0.88.
        QTest::keyClick(&shown.window, Qt::Key_Right);
        COMPARE_VECTOR(shown.eye().forward(), std::sin(glm::radians(10.0)), 0, -std::cos(glm::radians(10.0)));
        QVERIFY(shown.settle());
        COMPARE_COLOR(shown.window.grabWindow().pixelColor(40, 20), Qt::blue, 0);

        QTest::mousePress(&shown.window, Qt::LeftButton, {}, {70, 30});
        QTest::mouseMove(&shown.window, {2, 10});
        QTest::mouseRelease(&shown.window, Qt::LeftButton, {}, {2, 10});
        const glm::dvec3 forward = shown.eye().forward();
        QVERIFY(forward.x < 0 && forward.y > 0);
        COMPARE_VECTOR(shown.eye().position, 0, 0, 5);

        // An orbiting camera would zoom towards the pointer.
        QWheelEvent wheel({70, 30}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&shown.window, &wheel);
        COMPARE_VECTOR(glm::normalize(shown.eye().position - glm::dvec3(0, 0, 5)), forward);
    }

    void twoHundredLoadsLeakNothing() {
        if (threaded)
            QSKIP("too slow to run twice");
        Shown shown;
        const QStringList files{stage, "../scene/data/board.gltf", "../../fuzz/seeds/tile.omesh",
                                "../../fuzz/seeds/scene.yaml", "../../fuzz/seeds/rig.glb"};
        const auto load = [&](int rounds) {
            for (int round = 0; round < rounds; ++round) {
                for (const QString &file : files) {
                    QVERIFY(shown.open(file));
                    shown.view.reload();
                    QVERIFY(shown.settle());
                    QCOMPARE(shown.view.errorString(), "");
                }
            }
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        };
        const auto nodes = [&] { return shown.view.engine()->root()->findChildren<QObject *>().size(); };
        // Qt3D frees unused programs every 600 frames, so the measure is the most that a few rounds hold.
        int objectsBefore = 0;
        size_t bytesBefore = 0;
        for (int round = 0; round < 4; ++round) {
            load(1);
            objectsBefore = std::max(objectsBefore, deviceObjects());
            bytesBefore = std::max(bytesBefore, mallinfo2().uordblks);
        }
        const qsizetype nodesBefore = nodes();
        load(16);
        QCOMPARE(nodes(), nodesBefore);
        QCOMPARE_LE(deviceObjects(), objectsBefore);
        constexpr size_t allocatorSlack = 2 << 20;
        QCOMPARE_LE(mallinfo2().uordblks, bytesBefore + allocatorSlack);
    }
};

VITRINE_TEST_MAIN(AssetViewTest)
#include "AssetViewTest.moc"
