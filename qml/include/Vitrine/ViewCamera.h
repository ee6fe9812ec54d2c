#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Viewpoint.h>

#include <QQmlEngine>
#include <QQuaternion>
#include <QVector3D>

namespace Vitrine {

/// The camera of an AssetView. It turns about its target, with +Y up.
class VITRINE_API ViewCamera : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QVector3D position READ position WRITE setPosition NOTIFY changed)
    Q_PROPERTY(QVector3D target READ target WRITE setTarget NOTIFY changed)
    Q_PROPERTY(QQuaternion rotation READ rotation NOTIFY changed)
    Q_PROPERTY(double fieldOfView READ fieldOfView WRITE setFieldOfView NOTIFY changed)
    Q_PROPERTY(bool orthographic READ orthographic WRITE setOrthographic NOTIFY changed)
    Q_PROPERTY(int fileCamera READ fileCamera WRITE setFileCamera NOTIFY changed)
    Q_PROPERTY(bool autoFrame READ autoFrame WRITE setAutoFrame NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] const Viewpoint &viewpoint() const { return m_view; }
    /// The target is put on the line of sight, as deep as `interest`.
    void setViewpoint(const Viewpoint &viewpoint, const glm::dvec3 &interest);

    /// In scene units. Setting it turns autoFrame off.
    [[nodiscard]] QVector3D position() const;
    void setPosition(const QVector3D &position);
    /// In scene units. Setting it turns autoFrame off.
    [[nodiscard]] QVector3D target() const;
    void setTarget(const QVector3D &target);

    [[nodiscard]] QQuaternion rotation() const;
    /// Vertical, in degrees.
    [[nodiscard]] double fieldOfView() const;
    void setFieldOfView(double degrees);
    [[nodiscard]] bool orthographic() const { return m_view.lens.orthographic; }
    void setOrthographic(bool on);

    /// The index of the asset's camera that this one follows, or -1. Any move sets it to -1.
    [[nodiscard]] int fileCamera() const { return m_fileCamera; }
    void setFileCamera(int index);
    /// Whether each new file is shown from its first camera, or else framed.
    [[nodiscard]] bool autoFrame() const { return m_autoFrame; }
    void setAutoFrame(bool on);

    /// Turns about the target, by degrees to the right and upwards.
    Q_INVOKABLE void orbit(double right, double up);
    /// Turns on the spot, by degrees to the right and upwards.
    Q_INVOKABLE void turn(double right, double up);
    /// Moves with the target along the camera's own axes, in heights of the view at the target.
    Q_INVOKABLE void move(double right, double up, double forward = 0);
    /// Above 1 comes closer to the target.
    Q_INVOKABLE void zoom(double factor);
    /// Turns about the target until it looks in this direction.
    Q_INVOKABLE void lookAlong(const QVector3D &direction);

    /// Both keep the direction.
    void frame(const Bounds &bounds, double aspectRatio);
    void focusOn(const glm::dvec3 &point);

    /// Takes the place of fileCamera in this pose, and emits changed() only if that is a move.
    void follow(const Asset &asset, const Pose &pose, const WorldState &world, const Bounds &bounds);
    /// The same, given the view of that camera, if it is shown.
    void follow(std::optional<Viewpoint> own, const Bounds &bounds);

signals:
    void changed();

private:
    [[nodiscard]] glm::dvec3 targetPoint() const { return m_view.position + m_view.forward() * m_distance; }
    [[nodiscard]] glm::dquat turned(double right, double up) const;
    void aim(const glm::dvec3 &position, const glm::dvec3 &target);
    /// Leaves the file's camera, and sizes an orthographic view to what a perspective one sees at the target.
    void moved();

    Viewpoint m_view{{0, 0, 5}};
    double m_distance = 5;
    int m_fileCamera = -1;
    bool m_autoFrame = true;
};

} // namespace Vitrine
