#include <Vitrine/Kuesa/OrbitCameraController.h>

#include <Qt3DInput/QMouseDevice>
#include <Qt3DInput/QMouseHandler>
#include <QtMath>

namespace Vitrine::Kuesa {

OrbitCameraController::OrbitCameraController(QNode *parent) : QEntity(parent) {
    using Qt3DInput::QMouseHandler;
    auto *handler = new QMouseHandler;
    handler->setSourceDevice(new Qt3DInput::QMouseDevice);
    addComponent(handler);
    connect(handler, &QMouseHandler::pressed, this, [this](const Qt3DInput::QMouseEvent *event) {
        m_pointer = {event->x(), event->y()};
    });
    connect(handler, &QMouseHandler::positionChanged, this, [this](const Qt3DInput::QMouseEvent *event) {
        const QPoint now(event->x(), event->y());
        const QPoint moved = now - std::exchange(m_pointer, now);
        if (!m_camera || !isEnabled() || m_windowSize.isEmpty() || event->buttons() == 0)
            return;
        if ((event->buttons() & Qt::LeftButton) != 0)
            orbit(moved);
        else
            pan(moved);
    });
    connect(handler, &QMouseHandler::wheel, this, [this](const Qt3DInput::QWheelEvent *event) {
        if (m_camera && isEnabled())
            zoom(float(event->angleDelta().y()) / 120);
    });
}

void OrbitCameraController::orbit(const QPointF &drag) {
    // It stops short of the poles, where it would turn over.
    constexpr float steepest = 89;
    const float height =
        qRadiansToDegrees(std::asin(std::clamp(-m_camera->viewVector().normalized().y(), -1.0F, 1.0F)));
    const float rise = 180 * m_rotationSpeed * float(drag.y() / m_windowSize.height());
    const QVector3D right = QVector3D::crossProduct(m_camera->viewVector(), m_camera->upVector());
    m_camera->rotateAboutViewCenter(
        QQuaternion::fromAxisAndAngle({0, 1, 0}, -360 * m_rotationSpeed * float(drag.x() / m_windowSize.width())) *
        QQuaternion::fromAxisAndAngle(right, height - std::clamp(height + rise, -steepest, steepest)));
}

void OrbitCameraController::pan(const QPointF &drag) {
    const bool perspective = m_camera->projectionMatrix()(3, 2) != 0;
    const float viewHeight =
        2 * (perspective ? m_camera->viewVector().length() : 1) / m_camera->projectionMatrix()(1, 1);
    m_camera->translate(QVector3D(float(-drag.x()), float(drag.y()), 0) *
                        (m_panSpeed * viewHeight / float(m_windowSize.height())));
}

void OrbitCameraController::zoom(float notches) {
    const float distance = m_camera->viewVector().length();
    const float next =
        std::max(distance * std::pow(0.9F, notches * m_zoomSpeed), std::min(distance, m_zoomCameraLimit));
    m_camera->setPosition(m_camera->viewCenter() - m_camera->viewVector().normalized() * next);
}

} // namespace Vitrine::Kuesa
