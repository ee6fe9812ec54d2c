#include "HostContext.h"

#include <QOpenGLExtraFunctions>
#include <QThread>

namespace Vitrine {
namespace {

QList<QOpenGLContext *> sharingContexts() {
    const QOpenGLContext *global = QOpenGLContext::globalShareContext();
    return global && global->shareGroup() ? global->shareGroup()->shares() : QList<QOpenGLContext *>();
}

} // namespace

HostContext::HostContext(QSurface &surface, const std::function<void()> &start) : m_surface(surface) {
    const QList<QOpenGLContext *> before = sharingContexts();
    start();
    for (QOpenGLContext *context : sharingContexts()) {
        // Qt Quick's contexts are made at any time, but never for this thread while it is here.
        if (!before.contains(context) && context->thread() == QThread::currentThread())
            m_context = context;
    }
}

void HostContext::use(const std::function<void(QOpenGLExtraFunctions &)> &work) {
    if (m_context && m_context->makeCurrent(&m_surface)) {
        work(*m_context->extraFunctions());
        m_context->doneCurrent();
    }
}

QString HostContext::takeFailure() {
    QString failure;
    use([&](QOpenGLExtraFunctions &gl) {
        // A driver keeps one flag for each kind of error, and a lost context has one for ever.
        constexpr int mostFlags = 8;
        constexpr GLenum contextLost = 0x0507;
        for (int flag = 0; flag < mostFlags; ++flag) {
            const GLenum error = gl.glGetError();
            if (error == GL_NO_ERROR)
                break;
            if (error == GL_OUT_OF_MEMORY)
                failure = "the graphics driver is out of memory";
            else if (error == contextLost)
                failure = "the graphics device was reset";
            else if (error == GL_INVALID_FRAMEBUFFER_OPERATION && failure.isEmpty())
                failure = "the graphics driver cannot make a target for a picture of this size";
        }
    });
    return failure;
}

void HostContext::replaceFence(void *&fence, bool wanted) {
    if (!fence && !wanted)
        return;
    use([&](QOpenGLExtraFunctions &gl) {
        if (fence)
            gl.glDeleteSync(static_cast<GLsync>(fence));
        fence = wanted ? gl.glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0) : nullptr;
        gl.glFlush();
    });
}

} // namespace Vitrine
