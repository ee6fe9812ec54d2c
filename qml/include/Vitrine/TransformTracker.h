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
    Q_PROPERTY(QVector3D scale3D READ scale3D WRITE setScale3D NOTIFY moved)
    Q_PROPERTY(float rotationX READ rotationX WRITE setRotationX NOTIFY moved)
    Q_PROPERTY(float rotationY READ rotationY WRITE setRotationY NOTIFY moved)
    Q_PROPERTY(float rotationZ READ rotationZ WRITE setRotationZ NOTIFY moved)
    Q_PROPERTY(QMatrix4x4 matrix READ matrix WRITE setMatrix NOTIFY moved)
    Q_PROPERTY(QRectF viewportRect READ viewportRect WRITE setViewportRect NOTIFY viewportRectChanged)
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
    /// In pixels.
    [[nodiscard]] QSizeF screenSize() const;
    void setScreenSize(const QSizeF &size);
    /// The part of the screen that the camera's picture fills, from 0 to 1.
    [[nodiscard]] QRectF viewportRect() const;
    void setViewportRect(const QRectF &rect);

    /// The node's own, in its parent's scene units. Until there is a node, setting its transform does nothing.
    [[nodiscard]] QVector3D translation() const;
    void setTranslation(const QVector3D &translation);
    [[nodiscard]] QQuaternion rotation() const;
    void setRotation(const QQuaternion &rotation);
    /// A factor.
    [[nodiscard]] float scale() const;
    void setScale(float scale);
    /// A factor for each axis.
    [[nodiscard]] QVector3D scale3D() const;
    void setScale3D(const QVector3D &value);
    /// An Euler angle, in degrees.
    [[nodiscard]] float rotationX() const;
    void setRotationX(float value);
    /// An Euler angle, in degrees.
    [[nodiscard]] float rotationY() const;
    void setRotationY(float value);
    /// An Euler angle, in degrees.
    [[nodiscard]] float rotationZ() const;
    void setRotationZ(float value);
    /// All of its own transform.
    [[nodiscard]] QMatrix4x4 matrix() const;
    void setMatrix(const QMatrix4x4 &value);

    [[nodiscard]] QMatrix4x4 worldMatrix() const;
    /// Of the node's origin, in pixels from the top left.
    [[nodiscard]] QPointF screenPosition() const;
    /// Whether that origin is in the camera's view. Other things may hide it.
    [[nodiscard]] bool isOnScreen() const;

signals:
    void nameChanged();
    void viewChanged();
    void cameraChanged();
    void screenSizeChanged();
    void viewportRectChanged();
    void moved();
    void screenPositionChanged();

protected:
    using Collection = AssetCollection *(SceneEntity::*)() const;
    /// The name is looked for in that collection of entities.
    TransformTracker(Collection collection, Qt3DCore::QNode *parent);

    [[nodiscard]] Qt3DCore::QEntity *entity() const;
    /// In Qt3D's world.
    [[nodiscard]] std::optional<Viewpoint> viewpoint() const;
    /// Empty behind the camera.
    [[nodiscard]] std::optional<QPointF> project(const glm::dvec3 &point) const;

private:
    void watch();

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine
