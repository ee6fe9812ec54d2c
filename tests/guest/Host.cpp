// A program with choices of its own, which its arguments name. It prints what has become of them.

#include <Vitrine/Initialize.h>

#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQuickWindow>
#include <QTimer>

namespace {

void choose(const QStringList &words, const QString &when) {
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    if (words.contains("es-" + when)) {
        format.setRenderableType(QSurfaceFormat::OpenGLES);
        format.setVersion(3, 0);
        format.setProfile(QSurfaceFormat::NoProfile);
    }
    if (words.contains("compatibility-" + when))
        format.setProfile(QSurfaceFormat::CompatibilityProfile);
    if (words.contains("shallow-" + when)) {
        format.setDepthBufferSize(16);
        format.setRedBufferSize(5);
        format.setGreenBufferSize(6);
        format.setBlueBufferSize(5);
    }
    QSurfaceFormat::setDefaultFormat(format);
}

} // namespace

int main(int argc, char **argv) {
    const QStringList words(argv + 1, argv + argc);
    choose(words, "before");
    Vitrine::initialize();
    choose(words, "after");
    qInfo("headless=%d framebuffer=%s;", Vitrine::isHeadless(), qgetenv("QT_QPA_EGLFS_FB").constData());
    qWarning("Failed to compile shader gauge.frag");
    if (!words.contains("draw"))
        return 0;

    const QGuiApplication application(argc, argv);
    const QQmlApplicationEngine engine("Views.qml");
    const QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    qInfo("es=%d profile=%d depth=%d red=%d;", format.renderableType() == QSurfaceFormat::OpenGLES, format.profile(),
          format.depthBufferSize(), format.redBufferSize());
    auto *window = qobject_cast<QQuickWindow *>(engine.rootObjects().value(0));
    QTimer look;
    QObject::connect(&look, &QTimer::timeout, window, [&] {
        if (!window->property("done").toBool())
            return;
        const QImage picture = window->grabWindow();
        const auto isRed = [&](int x) {
            return picture.pixelColor(x, 20).red() > 200 && picture.pixelColor(x, 20).blue() < 80;
        };
        qInfo("api=%d left=%d right=%d;", window->rendererInterface()->graphicsApi(), isRed(30), isRed(110));
        QCoreApplication::quit();
    });
    look.start(100);
    return QCoreApplication::exec();
}
