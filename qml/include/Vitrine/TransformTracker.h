#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/InteractiveView.h>
#include <Vitrine/SceneMember.h>

#include <QPointF>
#include <QSizeF>

namespace Vitrine {

/// Follows a named node, and says where it is in the world and on the screen: for labels over a scene.
class VITRINE_API TransformTracker : public Vitrine::SceneMember {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY nameChanged)
    Q_PROPERTY(Vitrine::InteractiveView *view READ view WRITE setView NOTIFY viewChanged)
    Q_PROPERTY(Qt3DRender::QCamera *camera READ camera WRITE setCamera NOTIFY cameraChanged)
    Q_PROPERTY(QSizeF screenSize READ screenSize WRITE setScreenSize NOTIFY screenSizeChanged)
    Q_PROPERTY(QVector3D translation READ translation WRITE setTranslation NOTIFY moved)
    Q_PROPERTY(QQuaternion rotation READ rotation WRITE setRotation NOTIFY moved)
    Q_PROPERTY(float scale READ scale WRITE setScale NOTIFY moved)
    Q_PROPERTY(QMatrix4x4 worldMatrix READ worldMatrix NOTIFY moved)
    Q_PROPERTY(QPointF screenPosition READ screenPosition NOTIFY screenPositionChanged)
    Q_PROPERTY(bool onScreen READ isOnScreen NOTIFY screenPositionChanged)

public:
    explicit TransformTracker(Qt3DCore::QNode *parent = nullptr);
    ~TransformTracker() override;

    [[nodiscard]] QString name() const;
    void setName(const QString &name);
    /// Stands in for a camera and a screen size that are not set. In QML, it is the view that the tracker is declared
    /// in.
    [[nodiscard]] InteractiveView *view() const;
    void setView(InteractiveView *view);
    [[nodiscard]] Qt3DRender::QCamera *camera() const;
    void setCamera(Qt3DRender::QCamera *camera);
    [[nodiscard]] QSizeF screenSize() const;
    void setScreenSize(const QSizeF &size);

    /// These three are the node's own, within its parent. Until there is a node, setting them does nothing.
    [[nodiscard]] QVector3D translation() const;
    void setTranslation(const QVector3D &translation);
    [[nodiscard]] QQuaternion rotation() const;
    void setRotation(const QQuaternion &rotation);
    [[nodiscard]] float scale() const;
    void setScale(float scale);

    [[nodiscard]] QMatrix4x4 worldMatrix() const;
    /// Of the node's origin, from the top left.
    [[nodiscard]] QPointF screenPosition() const;
    /// Whether that origin is in the camera's view. Other things may hide it.
    [[nodiscard]] bool isOnScreen() const;

signals:
    void nameChanged();
    void viewChanged();
    void cameraChanged();
    void screenSizeChanged();
    void moved();
    void screenPositionChanged();

private:
    void watch();

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine
