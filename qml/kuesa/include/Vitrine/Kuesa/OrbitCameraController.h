#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/AssignProperty.h>

#include <QPointer>
#include <QSize>
#include <Qt3DRender/QCamera>
#include <QtQml/qqmlregistration.h>

namespace Vitrine::Kuesa {

/// Moves a camera round its view centre: the left button orbits, the others pan, and the wheel zooms.
class VITRINE_API OrbitCameraController : public Qt3DCore::QEntity {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Qt3DRender::QCamera *camera READ camera WRITE setCamera NOTIFY cameraChanged)
    Q_PROPERTY(float panSpeed READ panSpeed WRITE setPanSpeed NOTIFY panSpeedChanged)
    Q_PROPERTY(float zoomSpeed READ zoomSpeed WRITE setZoomSpeed NOTIFY zoomSpeedChanged)
    Q_PROPERTY(float rotationSpeed READ rotationSpeed WRITE setRotationSpeed NOTIFY rotationSpeedChanged)
    Q_PROPERTY(float zoomCameraLimit READ zoomCameraLimit WRITE setZoomCameraLimit NOTIFY zoomCameraLimitChanged)
    Q_PROPERTY(QSize windowSize READ windowSize WRITE setWindowSize NOTIFY windowSizeChanged)

public:
    explicit OrbitCameraController(Qt3DCore::QNode *parent = nullptr);

    [[nodiscard]] Qt3DRender::QCamera *camera() const { return m_camera; }
    void setCamera(Qt3DRender::QCamera *value) {
        assignProperty(this, m_camera, value, &OrbitCameraController::cameraChanged);
    }
    /// A factor; at 1, the view centre stays under the pointer.
    [[nodiscard]] float panSpeed() const { return m_panSpeed; }
    void setPanSpeed(float value) { assignProperty(this, m_panSpeed, value, &OrbitCameraController::panSpeedChanged); }
    /// A factor; at 1, a notch of the wheel is a tenth of the way.
    [[nodiscard]] float zoomSpeed() const { return m_zoomSpeed; }
    void setZoomSpeed(float value) {
        assignProperty(this, m_zoomSpeed, value, &OrbitCameraController::zoomSpeedChanged);
    }
    /// A factor; at 1, a drag across the window is a whole turn.
    [[nodiscard]] float rotationSpeed() const { return m_rotationSpeed; }
    void setRotationSpeed(float value) {
        assignProperty(this, m_rotationSpeed, value, &OrbitCameraController::rotationSpeedChanged);
    }
    /// The nearest that it comes to the view centre, in scene units.
    [[nodiscard]] float zoomCameraLimit() const { return m_zoomCameraLimit; }
    void setZoomCameraLimit(float value) {
        assignProperty(this, m_zoomCameraLimit, value, &OrbitCameraController::zoomCameraLimitChanged);
    }
    /// In pixels.
    [[nodiscard]] QSize windowSize() const { return m_windowSize; }
    void setWindowSize(const QSize &value) {
        assignProperty(this, m_windowSize, value, &OrbitCameraController::windowSizeChanged);
    }

signals:
    void cameraChanged();
    void panSpeedChanged();
    void zoomSpeedChanged();
    void rotationSpeedChanged();
    void zoomCameraLimitChanged();
    void windowSizeChanged();

private:
    void orbit(const QPointF &drag);
    void pan(const QPointF &drag);
    void zoom(float notches);

    QPointer<Qt3DRender::QCamera> m_camera;
    float m_panSpeed = 1;
    float m_zoomSpeed = 1;
    float m_rotationSpeed = 1;
    float m_zoomCameraLimit = 0;
    QSize m_windowSize{1920, 1080};
    QPoint m_pointer;
};

} // namespace Vitrine::Kuesa
