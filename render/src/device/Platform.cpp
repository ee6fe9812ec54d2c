#include "Platform.h"

#include <Vitrine/Api.h>

#include <QFile>
#include <QLibrary>
#include <QProcessEnvironment>
#include <QtGui/qtguiglobal.h>

#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID) && !defined(VITRINE_PORTABLE)

#define EGL_NO_X11
#include <EGL/egl.h>

#include <array>
#include <vector>

namespace Vitrine::Platform {
namespace {

bool headless = false;

/// From the library itself, so that the order of linking does not matter. Null if there is none.
template <typename Function>
Function *eglFunction(const char *name) {
    return reinterpret_cast<Function *>(QLibrary::resolve("EGL", 1, name));
}

bool hasPlatformArgument() {
    QFile file("/proc/self/cmdline");
    const QByteArrayList arguments = file.open(QIODevice::ReadOnly) ? file.readAll().split('\0') : QByteArrayList();
    return arguments.contains("-platform") || arguments.contains("--platform");
}

/// Qt does not tell its default platform before it has loaded it. That is xcb wherever Qt has it, unless a board's
/// maker chose otherwise, who then sets up eglfs too.
bool defaultsToOwnScreen() {
    const bool setsUpEglfs = !QProcessEnvironment::systemEnvironment().keys().filter("QT_QPA_EGLFS_").isEmpty();
    return (!QT_CONFIG(xcb) || setsUpEglfs) && (QFile::exists("/dev/dri") || QFile::exists("/dev/fb0"));
}

} // namespace

bool lacksDisplay() {
    if (hasPlatformArgument())
        return false;
    // CI scripts often ask for one of these two, and neither has OpenGL without X.
    const QString asked = qEnvironmentVariable("QT_QPA_PLATFORM");
    if (asked == "offscreen" || asked == "minimal")
        return true;
    if (!qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        return false;
    const auto needsServer = [](const QString &name) { return name.startsWith("xcb") || name.startsWith("wayland"); };
    if (asked.isEmpty())
        return !defaultsToOwnScreen();
    return std::ranges::all_of(asked.split(';', Qt::SkipEmptyParts), needsServer);
}

bool offersHeadless() {
    const auto query = eglFunction<decltype(eglQueryString)>("eglQueryString");
    return query && QByteArray(query(EGL_NO_DISPLAY, EGL_EXTENSIONS)).contains("EGL_MESA_platform_surfaceless");
}

/// Of Qt's platforms, only eglfs gives OpenGL without a display, and only when it is kept off the console.
void goHeadless() {
    headless = true;
    qputenv("QT_QPA_PLATFORM", "eglfs");
    qputenv("EGL_PLATFORM", "surfaceless");
    qputenv("QT_QPA_ENABLE_TERMINAL_KEYBOARD", "1");
    qputenv("QT_QPA_NO_SIGNAL_HANDLER", "1");
    static constexpr std::array<std::array<const char *, 2>, 9> settings{{{"INTEGRATION", "none"},
                                                                          {"FB", "/dev/null"},
                                                                          {"DISABLE_INPUT", "1"},
                                                                          {"HIDECURSOR", "1"},
                                                                          {"WIDTH", "640"},
                                                                          {"HEIGHT", "480"},
                                                                          {"PHYSICAL_WIDTH", "169"},
                                                                          {"PHYSICAL_HEIGHT", "127"},
                                                                          {"DEPTH", "32"}}};
    for (const auto &[name, value] : settings)
        qputenv((QByteArray("QT_QPA_EGLFS_") + name).constData(), value);
}

bool isHeadless() {
    return headless;
}

} // namespace Vitrine::Platform

/// Stands in front of EGL's own function, as Qt's public API has no other way to a context with no display: Qt asks
/// for window configs, and surfaceless EGL has only pbuffer ones.
extern "C" VITRINE_API EGLBoolean eglChooseConfig(EGLDisplay dpy, const EGLint *attrib_list, EGLConfig *configs,
                                                  EGLint config_size, EGLint *num_config) {
    using namespace Vitrine::Platform;
    static const auto original = eglFunction<decltype(eglChooseConfig)>("eglChooseConfig");
    if (!headless || !original)
        return original ? original(dpy, attrib_list, configs, config_size, num_config) : EGL_FALSE;
    std::vector<EGLint> attributes;
    for (const EGLint *pair = attrib_list; pair && *pair != EGL_NONE; pair += 2)
        attributes.insert(attributes.end(), {pair[0], pair[0] == EGL_SURFACE_TYPE ? EGL_PBUFFER_BIT : pair[1]});
    attributes.push_back(EGL_NONE);
    return original(dpy, attributes.data(), configs, config_size, num_config);
}

#else

namespace Vitrine::Platform {

bool lacksDisplay() {
    return false;
}

bool offersHeadless() {
    return false;
}

void goHeadless() {}

bool isHeadless() {
    return false;
}

} // namespace Vitrine::Platform

#endif
