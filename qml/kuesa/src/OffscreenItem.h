#pragma once

#include <Vitrine/ItemTexture.h>

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QQuickRenderControl>
#include <QQuickWindow>
#include <QTimer>

namespace Vitrine::Kuesa {

/// A texture of a window of its own, which is drawn again when its items change. As with Qt3D's Scene2D, the window's
/// bottom row is at v = 0.
class OffscreenItem : public ItemTexture {
public:
    OffscreenItem();
    ~OffscreenItem() override;

    [[nodiscard]] QQuickWindow &window() { return *m_window; }
    void resize(const QSize &size);

private:
    void draw();

    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
    std::unique_ptr<QOpenGLFramebufferObject> m_target;
    std::unique_ptr<QQuickRenderControl> m_control = std::make_unique<QQuickRenderControl>();
    std::unique_ptr<QQuickWindow> m_window = std::make_unique<QQuickWindow>(m_control.get());
    QTimer m_due;
};

} // namespace Vitrine::Kuesa
