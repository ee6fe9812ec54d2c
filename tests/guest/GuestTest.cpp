#include <QProcess>
#include <QSGRendererInterface>
#include <QTest>

/// Runs Host.cpp with choices of its own, which Vitrine must leave alone and draw under.
class GuestTest : public QObject {
    Q_OBJECT

private slots:
    void theHostKeepsItsChoices_data() {
        QTest::addColumn<QString>("variables");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QStringList>("printed");
        const auto row = [](const char *name, const QString &variables, const QString &arguments,
                            const QStringList &printed) { QTest::newRow(name) << variables << arguments << printed; };
        const QString ownScreen = "headless=0 framebuffer=;";
        row("no display", "-u DISPLAY", "", {"headless=1", "Failed to compile shader gauge.frag"});
        row("a platform argument", "-u DISPLAY", "-platform eglfs", {ownScreen});
        row("a platform variable", "-u DISPLAY QT_QPA_PLATFORM=eglfs", "", {ownScreen});
        row("a list of platforms", "-u DISPLAY 'QT_QPA_PLATFORM=wayland;eglfs'", "", {ownScreen});
        row("offscreen", "QT_QPA_PLATFORM=offscreen", "", {"headless=1"});

        const QString drawn = "left=1 right=1;";
        const auto through = [](QSGRendererInterface::GraphicsApi api) { return QString("api=%1 ").arg(api); };
        row("no choice", "", "draw", {"es=0 profile=1 depth=24 red=8;", drawn});
        row("ES before", "", "draw es-before", {"es=1 profile=0", drawn});
        row("ES after", "QT_XCB_GL_INTEGRATION=xcb_egl", "draw es-after", {"es=1 profile=0", drawn});
        row("compatibility", "", "draw compatibility-before", {"es=0 profile=2", drawn});
        row("16 bits", "QT_XCB_GL_INTEGRATION=xcb_egl", "draw shallow-before", {"depth=16 red=5;", drawn});
        row("fences", "force_gl_renderer=SomeGpu QSG_RENDER_LOOP=threaded", "draw", {drawn});
        row("software", "QT_QUICK_BACKEND=software", "draw", {through(QSGRendererInterface::Software), drawn});
        row("Vulkan", "QSG_RHI_BACKEND=vulkan", "draw", {through(QSGRendererInterface::Vulkan), drawn});
    }
    void theHostKeepsItsChoices() {
        QFETCH(const QString, variables);
        QFETCH(const QString, arguments);
        QFETCH(const QStringList, printed);
        QProcess host;
        host.setProcessChannelMode(QProcess::MergedChannels);
        host.start("sh", {"-c", "exec env " + variables + " \"$0\" " + arguments, HOST_PROGRAM});
        QVERIFY(host.waitForFinished(120'000));
        const QString output = host.readAll();
        for (const QString &text : printed)
            QVERIFY2(output.contains(text), qPrintable(output));
        QCOMPARE(host.exitStatus(), QProcess::NormalExit);
    }
};

QTEST_GUILESS_MAIN(GuestTest)
#include "GuestTest.moc"
