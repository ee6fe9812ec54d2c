#include "Device.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace Vitrine {
namespace {

Device query() {
    QOpenGLContext *previous = QOpenGLContext::currentContext();
    QSurface *previousSurface = previous ? previous->surface() : nullptr;

    Device device;
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface))
        return device;
    QOpenGLFunctions *gl = context.functions();
    device.usable = !context.isOpenGLES() && context.format().version() >= qMakePair(3, 3);
    device.version = context.format().version();
    device.name = QString("%1, OpenGL %2")
                      .arg(reinterpret_cast<const char *>(gl->glGetString(GL_RENDERER)),
                           reinterpret_cast<const char *>(gl->glGetString(GL_VERSION)));
    device.software = device.name.contains("llvmpipe") || device.name.contains("softpipe");
    gl->glGetIntegerv(GL_MAX_TEXTURE_SIZE, &device.maxTextureSize);
    gl->glGetIntegerv(GL_MAX_3D_TEXTURE_SIZE, &device.max3dTextureSize);
    gl->glGetIntegerv(GL_MAX_TEXTURE_IMAGE_UNITS, &device.maxFragmentSamplers);
    int colorSamples = 1;
    int depthSamples = 1;
    gl->glGetIntegerv(GL_MAX_COLOR_TEXTURE_SAMPLES, &colorSamples);
    gl->glGetIntegerv(GL_MAX_DEPTH_TEXTURE_SAMPLES, &depthSamples);
    device.maxSamples = std::max(1, std::min(colorSamples, depthSamples));
    context.doneCurrent();
    if (previous)
        previous->makeCurrent(previousSurface);
    return device;
}

} // namespace

const Device &Device::get() {
    static const Device device = query();
    return device;
}

} // namespace Vitrine
