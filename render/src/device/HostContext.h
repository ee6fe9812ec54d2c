#pragma once

#include <QOpenGLContext>
#include <QPointer>

#include <functional>

namespace Vitrine {

/// The context that an aspect engine draws with, for what Qt3D has no way to ask. It can be found only where contexts
/// are shared; elsewhere, these functions do nothing.
class HostContext {
public:
    /// `start` makes the aspect engine create its context.
    HostContext(QSurface &surface, const std::function<void()> &start);

    [[nodiscard]] bool isKnown() const { return m_context; }
    /// Why the device has left out some of its work since the last call, or nothing.
    [[nodiscard]] QString takeFailure();
    /// A GLsync for all that has been drawn, in the place of the one in `fence`. Either may be null.
    void replaceFence(void *&fence, bool wanted);

private:
    void use(const std::function<void(QOpenGLExtraFunctions &)> &work);

    QSurface &m_surface;
    QPointer<QOpenGLContext> m_context;
};

} // namespace Vitrine
