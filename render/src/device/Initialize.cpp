#include <Vitrine/Initialize.h>

#include <QCoreApplication>
#include <QSurfaceFormat>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <dlfcn.h>

#include <array>
#include <vector>

namespace Vitrine {
namespace {

bool headless = false;
QtMessageHandler nextHandler = nullptr;

/// Notes that say nothing to a user, and dumps of shader errors that Engine reports with file and line.
void dropChatter(QtMsgType type, const QMessageLogContext &context, const QString &message) {
    static constexpr std::array chatter{"XDG_RUNTIME_DIR not set",
                                        "eglconvenience: Could not query screen info",
                                        "Running on a software rasterizer",
                                        "QOpenGLShader::compile",
                                        "QOpenGLShader::link",
                                        "*** Problematic",
                                        "Failed to compile shader"};
    for (const char *text : chatter) {
        if (message.contains(QLatin1String(text)))
            return;
    }
    nextHandler(type, context, message);
}

/// Of Qt's platforms, only eglfs gives OpenGL without a display, and only when it is kept off the console.
void useSurfacelessEgl() {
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

bool hasNoDisplay() {
    // CI scripts often ask for one of these two, and neither has OpenGL without X.
    const QByteArray platform = qgetenv("QT_QPA_PLATFORM");
    if (platform == "offscreen" || platform == "minimal")
        return true;
    const bool needsDisplay = platform.isEmpty() || platform.contains("xcb") || platform.contains("wayland");
    return needsDisplay && qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

} // namespace

void initialize() {
    if (nextHandler)
        return;
    nextHandler = qInstallMessageHandler(dropChatter);
    headless = hasNoDisplay();
    if (headless)
        useSurfacelessEgl();
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    chooseOpenGL();
}

void chooseOpenGL() {
    // A Scene3D that finds no choice takes Qt3D's RHI renderer, which cannot run our GLSL.
    qputenv("QT3D_RENDERER", "opengl");

    // In any other profile, Qt3D keeps to the functions of OpenGL 2.
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    format.setRenderableType(QSurfaceFormat::OpenGL);
    if (format.version() < qMakePair(3, 3))
        format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setStencilBufferSize(8);
    // Without these, Qt3D corrupts the heap on a capture in the first frame.
    format.setRedBufferSize(8);
    format.setGreenBufferSize(8);
    format.setBlueBufferSize(8);
    QSurfaceFormat::setDefaultFormat(format);
}

bool isHeadless() {
    return headless;
}

} // namespace Vitrine

/// Stands in front of EGL's own function. Qt asks for window configs, and surfaceless EGL has only pbuffer ones.
extern "C" VITRINE_API EGLBoolean eglChooseConfig(EGLDisplay dpy, const EGLint *attrib_list, EGLConfig *configs,
                                                  EGLint config_size, EGLint *num_config) {
    static const auto original = reinterpret_cast<decltype(&eglChooseConfig)>(dlsym(RTLD_NEXT, "eglChooseConfig"));
    std::vector<EGLint> attributes;
    for (const EGLint *pair = attrib_list; pair && *pair != EGL_NONE; pair += 2)
        attributes.insert(attributes.end(),
                          {pair[0], Vitrine::headless && pair[0] == EGL_SURFACE_TYPE ? EGL_PBUFFER_BIT : pair[1]});
    attributes.push_back(EGL_NONE);
    return original(dpy, attributes.data(), configs, config_size, num_config);
}
