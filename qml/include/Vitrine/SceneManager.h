#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/EngineView.h>
#include <Vitrine/Scene.h>

namespace Vitrine {

/// An item that runs and shows one of its scenes. A frame in which nothing has changed is not drawn.
///
///     SceneManager { Scene { name: "menu" } Scene { name: "game" } }
class VITRINE_API SceneManager : public Vitrine::EngineView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Vitrine::Scene *activeScene READ activeScene WRITE activateScene NOTIFY activeSceneChanged)
    Q_PROPERTY(bool running READ running WRITE setRunning NOTIFY runningChanged)
    Q_PROPERTY(double fps READ fps NOTIFY fpsChanged)
    Q_PROPERTY(QVariantList diagnostics READ diagnosticList NOTIFY diagnosticsChanged)

public:
    explicit SceneManager(QQuickItem *parent = nullptr);
    ~SceneManager() override;

    /// Becomes the scene's parent if it has none. Returns false, with a warning, if its name is taken.
    /// In QML, child scenes are added, and the first is activated.
    Q_INVOKABLE bool addScene(Vitrine::Scene *scene);
    /// Both return false, with a warning, for a scene that cannot be found or added.
    Q_INVOKABLE bool activateScene(const QString &name);
    Q_INVOKABLE bool activateScene(Vitrine::Scene *scene);
    [[nodiscard]] Scene *activeScene() const;

    /// Whether a clock calls advance() while the item is visible. On by default.
    [[nodiscard]] bool running() const;
    void setRunning(bool on);
    /// Runs one frame of the active scene.
    Q_INVOKABLE void advance(double seconds);
    /// Frames a second, by the times that advance() was given.
    [[nodiscard]] double fps() const;

    /// The problems of the last frame's nodes. New ones are logged too.
    [[nodiscard]] Diagnostics diagnostics() const;

signals:
    void activeSceneChanged();
    void runningChanged();
    void fpsChanged();
    void diagnosticsChanged();

protected:
    void updateScene() override;
    void componentComplete() override;
    void geometryChange(const QRectF &geometry, const QRectF &old) override;
    void hoverMoveEvent(QHoverEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    [[nodiscard]] QVariantList diagnosticList() const;
    void buildFrame();
    void reportProblems();
    void movePointer(const QPointF &position, Qt::MouseButtons buttons);

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine
