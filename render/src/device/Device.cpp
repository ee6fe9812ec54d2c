#include "Device.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace Vitrine {
namespace {

// The headers of OpenGL ES 2 and 3.0 lack these.
constexpr GLenum max3dTextureSizeName = 0x8073;
constexpr GLenum maxColorTextureSamplesName = 0x910E;
constexpr GLenum maxDepthTextureSamplesName = 0x910F;

void readDriver(const QOpenGLContext &context, Device &device) {
    QOpenGLFunctions &gl = *context.functions();
    const auto text = [&](GLenum name) { return QString(reinterpret_cast<const char *>(gl.glGetString(name))); };
    const auto number = [&](GLenum name) {
        int value = 1;
        gl.glGetIntegerv(name, &value);
        return value;
    };
    const bool es = device.es = context.isOpenGLES();
    const auto version = device.version = context.format().version();
    device.usable = version >= std::pair(3, es ? 0 : 3);
    device.name = text(GL_RENDERER) + (es ? ", " : ", OpenGL ") + text(GL_VERSION);
    device.software = device.name.contains("llvmpipe") || device.name.contains("softpipe");
    if (!device.usable)
        return;
    device.maxTextureSize = number(GL_MAX_TEXTURE_SIZE);
    device.max3dTextureSize = number(max3dTextureSizeName);
    device.textureUnits = number(GL_MAX_TEXTURE_IMAGE_UNITS);
    // OpenGL ES 3.1 has multisampled textures, but Qt3D cannot attach them to a target there.
    if (!es || version >= std::pair(3, 2))
        device.maxSamples = std::min(number(maxColorTextureSamplesName), number(maxDepthTextureSamplesName));
    device.floatTargets = !es || version >= std::pair(3, 2) || context.hasExtension("GL_EXT_color_buffer_float") ||
                          context.hasExtension("GL_EXT_color_buffer_half_float");
    device.depthOnlyTargets = es || version >= std::pair(4, 1) || context.hasExtension("GL_ARB_ES2_compatibility");
    device.dualSourceBlending = !es || context.hasExtension("GL_EXT_blend_func_extended");
    device.etc2 = es || version >= std::pair(4, 3) || context.hasExtension("GL_ARB_ES3_compatibility");
}

void applyLimits(const QString &limits, Device &device) {
    const std::map<QString, std::pair<int *, int>> withLeast{{"samples", {&device.maxSamples, 1}},
                                                             {"texture-size", {&device.maxTextureSize, 256}},
                                                             {"texture-units", {&device.textureUnits, 8}}};
    for (const QString &limit : limits.split(',', Qt::SkipEmptyParts)) {
        const auto found = withLeast.find(limit.section('=', 0, 0).trimmed());
        const int value = limit.section('=', 1).toInt();
        if (limit.trimmed() == "etc2=0")
            device.etc2 = false;
        else if (found != withLeast.end() && value >= found->second.second)
            *found->second.first = std::min(*found->second.first, value);
        else
            qWarning("Vitrine: \"%s\" in VITRINE_DEVICE_LIMITS is ignored; it takes samples=N from 1, texture-size=N "
                     "from 256, texture-units=N from 8 and etc2=0",
                     qUtf8Printable(limit));
    }
}

Device query() {
    QOpenGLContext *previous = QOpenGLContext::currentContext();
    QSurface *previousSurface = previous ? previous->surface() : nullptr;

    Device device;
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface))
        return device;
    readDriver(context, device);
    applyLimits(qEnvironmentVariable("VITRINE_DEVICE_LIMITS"), device);
    context.doneCurrent();
    if (previous)
        previous->makeCurrent(previousSurface);
    return device;
}

} // namespace

const Device &Device::get() {
    static const Device plain;
    if (!qobject_cast<QGuiApplication *>(QCoreApplication::instance()))
        return plain;
    static const Device device = query();
    return device;
}

QString Device::report() const {
    QStringList lines{"Driver: " + name,
                      QString("API: OpenGL%1 %2.%3").arg(es ? " ES" : "").arg(version.first).arg(version.second),
                      QString("Renderer: %1").arg(software ? "software" : "hardware"),
                      QString("Texture size: %1").arg(maxTextureSize),
                      QString("Texture units: %1").arg(textureUnits),
                      QString("Samples: %1").arg(maxSamples)};
    const std::initializer_list<std::pair<bool, const char *>> lacks{
        {maxSamples < 2, "multisampled targets: edges are smoothed by drawing at twice the width and height"},
        {!floatTargets, "float targets: light is cut off at white, with no tone curve"},
        {es && version < std::pair(3, 2), "geometry stages: a material that has one is drawn with its PBR values"},
        {!dualSourceBlending, "dual-source blending: a material that needs it is drawn with its PBR values"},
        {!etc2, "ETC2: the ETC1S images of KTX2 files are uploaded uncompressed"},
        {es, "polygon mode: the wireframe is painted on the faces"},
        {es, "clip planes: the section plane discards fragments"},
        {!depthOnlyTargets, "depth-only targets: shadow maps have an unused colour texture"}};
    for (const auto &[isLacking, text] : lacks) {
        if (isLacking)
            lines << QString("Without ") + text;
    }
    return lines.join('\n');
}

} // namespace Vitrine
