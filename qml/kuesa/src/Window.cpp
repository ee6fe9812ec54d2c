#include <Vitrine/Kuesa/Window.h>

namespace Vitrine::Kuesa {

Window::Window(QScreen *screen) : Qt3DWindow(screen, Qt3DRender::API::OpenGL) {
    m_scene->useRenderSettings(renderSettings());
    m_scene->setScreenSize(size());
    m_scene->frameGraph()->setRenderSurface(this);
    m_scene->frameGraph()->setParent(renderSettings());
    setActiveFrameGraph(m_scene->frameGraph());
    setRootEntity(m_scene);
}

void Window::resizeEvent(QResizeEvent *event) {
    Qt3DWindow::resizeEvent(event);
    m_scene->setScreenSize(size());
}

} // namespace Vitrine::Kuesa
