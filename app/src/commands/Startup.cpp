#include "Startup.h"

#include <Vitrine/Engine.h>
#include <Vitrine/Initialize.h>

#include <QGuiApplication>
#include <QLibraryInfo>
#include <QScopedValueRollback>
#include <QSurfaceFormat>

namespace Vitrine::App {
namespace {

// Qt is given no arguments, so that it takes none of ours for its own.
int qtArgumentCount = 1;
std::array<char, 8> programName{"vitrine"};
std::array<char *, 2> qtArguments{programName.data(), nullptr};

QtMessageHandler nextHandler = nullptr;

bool isStarting = false;

/// Drops notes that say nothing to a user, and explains why Qt aborts when it finds no display or driver.
void handleMessage(QtMsgType type, const QMessageLogContext &context, const QString &message) {
    if (message.contains("XDG_RUNTIME_DIR not set") || message.startsWith("Running on a software rasterizer"))
        return;
    if (isStarting && message.startsWith("QEGLPlatformContext: Failed to create context"))
        return;
    if (type != QtFatalMsg || !isStarting)
        return nextHandler(type, context, message);
    printError("vitrine: error: cannot start graphics: " + message.section('\n', 0, 0));
    printError(isHeadless() ? "With no display, drawing needs EGL (on Debian and Ubuntu: libegl-mesa0, libgl1-mesa-dri "
                              "and qt6-qpa-plugins)."
                            : "Check DISPLAY and WAYLAND_DISPLAY. OpenGL needs your graphics card's "
                              "driver, or Mesa (on Debian and Ubuntu: libglx-mesa0 and libgl1-mesa-dri).");
    exitAtOnce(troubleStatus);
}

} // namespace

std::unique_ptr<QCoreApplication> startCore() {
    nextHandler = qInstallMessageHandler(handleMessage);
    return std::make_unique<QCoreApplication>(qtArgumentCount, qtArguments.data());
}

QCommandLineOption apiOption() {
    return {"api", "OpenGL or OpenGL ES; default what the device has", "gl|gles"};
}

std::unique_ptr<QCoreApplication> startGraphics(const CommandLine &line, Window window) {
    if (const std::optional<int> api = line.choice("api", {"gl", "gles"})) {
        QSurfaceFormat format;
        format.setRenderableType(*api == 0 ? QSurfaceFormat::OpenGL : QSurfaceFormat::OpenGLES);
        QSurfaceFormat::setDefaultFormat(format);
    }
    if (window == Window::None)
        initializeHeadless();
    else
        initialize();
    if (window == Window::Needed && isHeadless())
        throw UsageError{"there is no display for a window; \"vitrine render FILE -o OUT.png\" needs none"};
    // A desktop's theme would look for the display.
    if (isHeadless())
        qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt 6.4's input method for Wayland crashes where the compositor has no seat, as with no input device.
    if (QLibraryInfo::version() < QVersionNumber(6, 5) && !qEnvironmentVariableIsSet("QT_IM_MODULE"))
        qputenv("QT_IM_MODULE", "compose");

    nextHandler = qInstallMessageHandler(handleMessage);
    const QScopedValueRollback starting(isStarting, true);
    auto application = std::make_unique<QGuiApplication>(qtArgumentCount, qtArguments.data());
    const QString reason = Engine::unavailableReason();
    if (!reason.isEmpty())
        throw InputError{{"vitrine"}, reason};
    return application;
}

} // namespace Vitrine::App
