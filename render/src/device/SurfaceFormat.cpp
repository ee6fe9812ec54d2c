#include "SurfaceFormat.h"

#include "Messages.h"

#include <QGuiApplication>
#include <QOpenGLContext>

#include <optional>

namespace Vitrine {
namespace {

using Version = std::pair<int, int>;
using Api = QSurfaceFormat::RenderableType;

Version leastVersion(Api api) {
    return {3, api == QSurfaceFormat::OpenGLES ? 0 : 3};
}

/// Qt's default version is 2.0, so one that is too low to draw with counts as unset.
QSurfaceFormat completed(QSurfaceFormat format, Api api) {
    format.setRenderableType(api);
    if (const Version least = leastVersion(api); format.version() < least)
        format.setVersion(least.first, least.second);
    if (api == QSurfaceFormat::OpenGL && format.profile() == QSurfaceFormat::NoProfile)
        format.setProfile(QSurfaceFormat::CoreProfile);
    if (format.depthBufferSize() < 0)
        format.setDepthBufferSize(24);
    if (format.stencilBufferSize() < 0)
        format.setStencilBufferSize(8);
    // Without these, Qt3D corrupts the heap on a capture in the first frame.
    if (format.redBufferSize() < 0 && format.greenBufferSize() < 0 && format.blueBufferSize() < 0) {
        format.setRedBufferSize(8);
        format.setGreenBufferSize(8);
        format.setBlueBufferSize(8);
    }
    return format;
}

/// Empty unless the driver gives the format's API, in that version or a later one.
std::optional<Version> versionGiven(const QSurfaceFormat &format) {
    const MutedMessages refusals({"QEGLPlatformContext: Failed to create context"});
    QOpenGLContext context;
    context.setFormat(format);
    const bool given = context.create() && context.format().version() >= format.version() &&
                       context.isOpenGLES() == (format.renderableType() == QSurfaceFormat::OpenGLES);
    return given ? std::optional(context.format().version()) : std::nullopt;
}

/// Most drivers give their highest version whatever is asked for. NVIDIA's gives exactly that one.
QSurfaceFormat withHighestVersion(const QSurfaceFormat &least) {
    const bool es = least.renderableType() == QSurfaceFormat::OpenGLES;
    for (int minor = es ? 2 : 6; minor >= int(es); --minor) {
        QSurfaceFormat higher = least;
        higher.setVersion(es ? 3 : 4, minor);
        if (versionGiven(higher))
            return higher;
    }
    return least;
}

std::vector<Api> candidates(const QSurfaceFormat &host, bool hasPlatform) {
    if (host.renderableType() == QSurfaceFormat::OpenGL || host.renderableType() == QSurfaceFormat::OpenGLES)
        return {host.renderableType()};
    const QOpenGLContext *shared = hasPlatform ? QOpenGLContext::globalShareContext() : nullptr;
    if (QT_CONFIG(opengles2) || (shared && shared->isOpenGLES()))
        return {QSurfaceFormat::OpenGLES};
    return {QSurfaceFormat::OpenGL, QSurfaceFormat::OpenGLES};
}

QSurfaceFormat bestFormat(const QSurfaceFormat &host, bool hasPlatform) {
    const std::vector<Api> apis = candidates(host, hasPlatform);
    for (const Api api : hasPlatform ? apis : std::vector<Api>()) {
        const QSurfaceFormat format = completed(host, api);
        if (const std::optional<Version> given = versionGiven(format)) {
            const bool mayHaveMore = *given == leastVersion(api) && host.version() < leastVersion(api);
            return mayHaveMore ? withHighestVersion(format) : format;
        }
    }
    return completed(host, apis.front());
}

} // namespace

void completeSurfaceFormat() {
    static QSurfaceFormat host;
    static std::optional<QSurfaceFormat> filled;
    static bool isGuess = true;
    const QSurfaceFormat now = QSurfaceFormat::defaultFormat();
    if (!isGuess && now == filled && now.renderableType() == filled->renderableType())
        return;

    // What still is as it was filled in is not the host's choice.
    const QSurfaceFormat before = std::exchange(host, now);
    if (filled && now.renderableType() == filled->renderableType())
        host.setRenderableType(before.renderableType());
    if (filled && now.version() == filled->version())
        host.setVersion(before.majorVersion(), before.minorVersion());
    if (filled && now.profile() == filled->profile())
        host.setProfile(before.profile());

    isGuess = !qobject_cast<QGuiApplication *>(QCoreApplication::instance());
    filled = bestFormat(host, !isGuess);
    if (*filled != now || filled->renderableType() != now.renderableType())
        QSurfaceFormat::setDefaultFormat(*filled);
}

} // namespace Vitrine
