#include "OffscreenItem.h"

#include <QQuickGraphicsDevice>
#include <QQuickRenderTarget>

namespace Vitrine::Kuesa {

OffscreenItem::OffscreenItem() {
    constexpr int framePause = 16; // In milliseconds.
    m_window->setColor(Qt::transparent);
    m_due.setSingleShot(true);
    m_due.setInterval(framePause);
    connect(&m_due, &QTimer::timeout, this, &OffscreenItem::draw);
    for (const auto changed : {&QQuickRenderControl::sceneChanged, &QQuickRenderControl::renderRequested}) {
        connect(m_control.get(), changed, &m_due, [this] {
            if (!m_due.isActive())
                m_due.start();
        });
    }
}

OffscreenItem::~OffscreenItem() {
    m_control->disconnect(&m_due);
    if (m_context.isValid())
        m_context.makeCurrent(&m_surface);
    m_control.reset();
    m_window.reset();
    m_target.reset();
    if (m_context.isValid())
        m_context.doneCurrent();
}

void OffscreenItem::resize(const QSize &size) {
    m_window->setGeometry({{}, size});
    m_window->contentItem()->setSize(size);
    m_due.start();
}

void OffscreenItem::draw() {
    if (!m_context.isValid()) {
        m_surface.create();
        m_context.create();
    }
    if (m_window->size().isEmpty() || !m_context.makeCurrent(&m_surface))
        return;
    if (!m_target) {
        m_window->setGraphicsDevice(QQuickGraphicsDevice::fromOpenGLContext(&m_context));
        if (!m_control->initialize())
            return;
    }
    if (!m_target || m_target->size() != m_window->size()) {
        m_target = std::make_unique<QOpenGLFramebufferObject>(m_window->size());
        m_window->setRenderTarget(QQuickRenderTarget::fromOpenGLTexture(m_target->texture(), m_target->size()));
    }
    m_control->polishItems();
    m_control->beginFrame();
    m_control->sync();
    m_control->render();
    m_control->endFrame();
    m_context.makeCurrent(&m_surface);
    const QImage picture = m_target->toImage(false);
    m_context.doneCurrent();
    show(picture);
}

} // namespace Vitrine::Kuesa
