#include <QtGlobal>

namespace {

/// A Scene3D that finds no choice takes Qt3D's RHI renderer, which cannot run our GLSL.
void chooseOpenGLRenderer() {
    qputenv("QT3D_RENDERER", "opengl");
}

} // namespace

Q_CONSTRUCTOR_FUNCTION(chooseOpenGLRenderer)
