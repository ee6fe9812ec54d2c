#pragma once

#include <Vitrine/InteractiveView.h>

#include <Qt3DRender/QCamera>

namespace Vitrine {

/// One view of a SceneEntity, with its own camera, look and layers. All views of a scene share its memory on the
/// device. It draws only when something has changed, and never while it is hidden.
///
///     View3D { id: main; source: "car.glb" }
///     SceneView { sceneEntity: main.scene; camera: Camera { position: Qt.vector3d(0, 9, 0.01) } }
class VITRINE_API SceneView : public Vitrine::InteractiveView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Vitrine::SceneEntity *sceneEntity READ sceneEntity WRITE setSceneEntity NOTIFY sceneEntityChanged)
    Q_PROPERTY(Qt3DRender::QCamera *camera READ camera WRITE setCamera NOTIFY cameraChanged)
    Q_PROPERTY(bool fitCamera READ fitsCamera WRITE setFitsCamera NOTIFY fitsCameraChanged)
    Q_PROPERTY(QColor clearColor READ clearColor WRITE setClearColor NOTIFY clearColorChanged)
    Q_PROPERTY(Vitrine::ForwardRenderer *frameGraph READ frameGraph CONSTANT)

public:
    explicit SceneView(QQuickItem *parent = nullptr);
    ~SceneView() override;

    /// That of another view, or one that is in no Qt3D tree. Inside another view in QML, it is that view's by default.
    [[nodiscard]] SceneEntity *sceneEntity() const override;
    void setSceneEntity(SceneEntity *scene);

    /// Null stands for a camera of the view's own, which frames each file that is loaded.
    [[nodiscard]] Qt3DRender::QCamera *camera() const;
    void setCamera(Qt3DRender::QCamera *camera);
    /// Whether a perspective camera of the program's own is given the view's aspect ratio. On by default.
    [[nodiscard]] bool fitsCamera() const;
    void setFitsCamera(bool on);
    /// The look's background.
    [[nodiscard]] QColor clearColor() const { return renderer()->clearColor(); }
    void setClearColor(const QColor &color) { renderer()->setClearColor(color); }
    [[nodiscard]] ForwardRenderer *frameGraph() const { return renderer(); }

    void frameAll() override;
    [[nodiscard]] Diagnostics diagnostics() const override;

signals:
    void sceneEntityChanged();
    void cameraChanged();
    void fitsCameraChanged();
    void clearColorChanged();

protected:
    [[nodiscard]] std::optional<Viewpoint> viewpoint() const override;
    void steer(const std::function<void(ViewCamera &)> &move) override;
    void componentComplete() override;

private:
    void joinScene();
    void useCamera();
    void frameOwnCamera();
    void reportProblems();

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine
