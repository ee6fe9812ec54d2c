#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Engine.h>

#include <QQuickItem>

#include <memory>

namespace Vitrine {

class LiveScene;
class SceneHost;

/// Shows an Engine in Qt Quick, and draws only when something changes. Where a full frame is slow, changes are drawn as
/// quick drafts, and the picture is refined when they end.
class VITRINE_API EngineView : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(Vitrine::Look look READ look WRITE setLook NOTIFY lookChanged)
    Q_PROPERTY(bool settled READ settled NOTIFY settledChanged)

public:
    explicit EngineView(QQuickItem *parent = nullptr);
    ~EngineView() override;

    /// Null if there is no OpenGL; Engine::unavailableReason() says why.
    [[nodiscard]] Engine *engine() const;

    [[nodiscard]] Look look() const;
    void setLook(const Look &look);

    /// Whether the item shows the present scene at full quality.
    [[nodiscard]] bool settled() const;

    /// The scene at full quality and at any size. Null if there is no OpenGL.
    [[nodiscard]] QImage capture(const QSize &size);

public slots:
    /// Draws again. A change to the entities under the engine's root does so by itself.
    void requestFrame();

signals:
    void lookChanged();
    void settledChanged();
    void renderDiagnosticsChanged();

protected:
    /// Called before each frame, when the engine has the frame's size.
    virtual void updateScene() {}

    /// The errors of the last frame's shaders and look.
    [[nodiscard]] Diagnostics renderDiagnostics() const;
    /// While held, the last picture stays. Letting go forgets how long frames took, as for a new scene.
    void setHeld(bool held);
    /// Sends what is new in the scene to the device, and shows nothing.
    void warmUp();

    /// These two are there even with no OpenGL.
    [[nodiscard]] Engine &drawingEngine() const;
    [[nodiscard]] ForwardRenderer *renderer() const { return drawingEngine().renderer(); }
    /// Both are on by default.
    void setDrafting(bool on);
    void setDrawsWhileHidden(bool on);

    void updatePolish() override;
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *data) override;
    void geometryChange(const QRectF &geometry, const QRectF &old) override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    friend class InteractiveView;
    friend class SceneView;

    [[nodiscard]] LiveScene &live() const;
    void showSceneOf(SceneHost &host);

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine
