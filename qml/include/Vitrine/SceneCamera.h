#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/AssignProperty.h>

#include <QObject>
#include <QVector3D>
#include <QtQml/qqmlregistration.h>

namespace Vitrine {

/// The perspective camera of a Scene. By default it stands at the origin and looks down -Z.
class VITRINE_API SceneCamera : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVector3D position READ position WRITE setPosition NOTIFY positionChanged)
    Q_PROPERTY(QVector3D target READ target WRITE setTarget NOTIFY targetChanged)
    Q_PROPERTY(QVector3D up READ up WRITE setUp NOTIFY upChanged)
    Q_PROPERTY(float fieldOfView READ fieldOfView WRITE setFieldOfView NOTIFY fieldOfViewChanged)
    Q_PROPERTY(float nearPlane READ nearPlane WRITE setNearPlane NOTIFY nearPlaneChanged)
    Q_PROPERTY(float farPlane READ farPlane WRITE setFarPlane NOTIFY farPlaneChanged)

public:
    using QObject::QObject;

    /// In scene units.
    [[nodiscard]] QVector3D position() const { return m_position; }
    void setPosition(const QVector3D &position) {
        assignProperty(this, m_position, position, &SceneCamera::positionChanged);
    }
    /// The point that it looks at, in scene units.
    [[nodiscard]] QVector3D target() const { return m_target; }
    void setTarget(const QVector3D &target) { assignProperty(this, m_target, target, &SceneCamera::targetChanged); }
    /// A direction.
    [[nodiscard]] QVector3D up() const { return m_up; }
    void setUp(const QVector3D &up) { assignProperty(this, m_up, up, &SceneCamera::upChanged); }
    /// Vertical, in degrees.
    [[nodiscard]] float fieldOfView() const { return m_fieldOfView; }
    void setFieldOfView(float fieldOfView) {
        assignProperty(this, m_fieldOfView, fieldOfView, &SceneCamera::fieldOfViewChanged);
    }
    /// In scene units.
    [[nodiscard]] float nearPlane() const { return m_nearPlane; }
    void setNearPlane(float nearPlane) { assignProperty(this, m_nearPlane, nearPlane, &SceneCamera::nearPlaneChanged); }
    /// In scene units.
    [[nodiscard]] float farPlane() const { return m_farPlane; }
    void setFarPlane(float farPlane) { assignProperty(this, m_farPlane, farPlane, &SceneCamera::farPlaneChanged); }

signals:
    void positionChanged();
    void targetChanged();
    void upChanged();
    void fieldOfViewChanged();
    void nearPlaneChanged();
    void farPlaneChanged();

private:
    QVector3D m_position;
    QVector3D m_target{0, 0, -1};
    QVector3D m_up{0, 1, 0};
    float m_fieldOfView = 45;
    float m_nearPlane = 0.1F;
    float m_farPlane = 500;
};

} // namespace Vitrine
