#include "Pixels.h"
#include "Scratch.h"
#include "Studio.h"

#include <Vitrine/AssetView.h>

#include <QFileInfo>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>
#include <QSignalSpy>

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
    };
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

    void twoHundredLoadsLeakNothing() {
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
        load(3);
        const qsizetype nodesBefore = nodes();
        const int objectsBefore = deviceObjects();
        const size_t bytesBefore = mallinfo2().uordblks;
        load(20);
        QCOMPARE(nodes(), nodesBefore);
        QCOMPARE_LE(deviceObjects(), objectsBefore);
        constexpr size_t allocatorSlack = 2 << 20;
        QCOMPARE_LE(mallinfo2().uordblks, bytesBefore + allocatorSlack);
    }
};

VITRINE_TEST_MAIN(AssetViewTest)
#include "AssetViewTest.moc"
