#include <Vitrine/Initialize.h>

#include "Messages.h"
#include "Platform.h"
#include "SurfaceFormat.h"

#include <QCoreApplication>

namespace Vitrine {

void initialize() {
    if (static bool done = false; std::exchange(done, true))
        return;
    installMessageFilter();
    if (!Platform::isHeadless() && Platform::lacksDisplay())
        Platform::goHeadless();
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    chooseOpenGL();
    // It then runs again once the platform is loaded, and before Qt makes the context that all others share.
    qAddPreRoutine(chooseOpenGL);
}

void initializeHeadless() {
    if (Platform::offersHeadless())
        Platform::goHeadless();
    initialize();
}

void chooseOpenGL() {
    // A Scene3D that finds no choice takes Qt3D's RHI renderer, which cannot run our GLSL.
    qputenv("QT3D_RENDERER", "opengl");
    completeSurfaceFormat();
}

bool isHeadless() {
    return Platform::isHeadless();
}

} // namespace Vitrine
