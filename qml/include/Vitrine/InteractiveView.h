#pragma once

#include <Vitrine/EngineView.h>
#include <Vitrine/SceneEntity.h>
#include <Vitrine/ViewCamera.h>

#include <QQmlListProperty>

#include <functional>

namespace Vitrine {

class Navigation;

/// What AssetView, SceneView and View3D share: picking, taps, navigation and diagnostics. Qt3D nodes that are declared
/// inside go into the scene, and items lie over it.
class VITRINE_API InteractiveView : public Vitrine::EngineView {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(NavigationMode navigation READ navigation WRITE setNavigation NOTIFY navigationChanged)
    Q_PROPERTY(QVariantList layers READ layers WRITE setLayers NOTIFY layersChanged)
    /// They work in this order, after the look's own.
    Q_PROPERTY(QQmlListProperty<Vitrine::AbstractPostProcessingEffect> postProcessingEffects READ effectList)
    /// The view reflects in the first that faces its camera. With none, it uses those of the files.
    Q_PROPERTY(QQmlListProperty<QObject> reflectionPlanes READ planeList)
    Q_PROPERTY(QVariantList diagnostics READ diagnosticList NOTIFY diagnosticsChanged)
    Q_PROPERTY(QString errorString READ errorString NOTIFY diagnosticsChanged)
    Q_PROPERTY(QQmlListProperty<QObject> sceneData READ sceneData)
    Q_CLASSINFO("DefaultProperty", "sceneData")

public:
    enum NavigationMode { Orbit, Fly, Fixed };
    Q_ENUM(NavigationMode)

    ~InteractiveView() override;

    /// The parts of what is shown, by name.
    [[nodiscard]] virtual SceneEntity *sceneEntity() const = 0;

    [[nodiscard]] NavigationMode navigation() const { return m_navigation; }
    void setNavigation(NavigationMode mode);
    /// Moves the camera so that it sees all of the files, and keeps its direction.
    Q_INVOKABLE virtual void frameAll() = 0;

    /// As ForwardRenderer::layers().
    [[nodiscard]] QVariantList layers() const { return renderer()->layers(); }
    void setLayers(const QVariantList &layers) { renderer()->setLayers(layers); }

    /// The problems of the files, their shaders, the environment and the device.
    [[nodiscard]] virtual Diagnostics diagnostics() const = 0;
    [[nodiscard]] QVariantList diagnosticList() const;
    /// The first error, with its place.
    [[nodiscard]] QString errorString() const;

    /// The imported part that is seen at a point of the item: null, or a map of its `name`, `entity` and `material`
    /// and of the `position` and `normal` there, in the scene's world.
    Q_INVOKABLE QVariant pick(const QPointF &point) const;

signals:
    void navigationChanged();
    void layersChanged();
    void diagnosticsChanged();
    /// A click or a touch with no drag. `part` is as from pick().
    void partTapped(const QVariant &part, const QPointF &point);
    /// The pointer has moved, or another part has come under it. `part` is null over nothing, and on leaving.
    void partHovered(const QVariant &part, const QPointF &point);
    /// The next frame is seen from another place, or has another size.
    void viewpointChanged();

protected:
    InteractiveView(NavigationMode navigation, QQuickItem *parent);

    [[nodiscard]] double aspectRatio() const { return m_size.isEmpty() ? 1 : m_size.width() / m_size.height(); }
    /// In Qt3D's world. Empty while nothing can be picked.
    [[nodiscard]] virtual std::optional<Viewpoint> viewpoint() const = 0;
    /// Applies a move to the view's camera.
    virtual void steer(const std::function<void(ViewCamera &)> &move) = 0;
    virtual void tap(const QPointF &point);
    /// Puts the Qt3D nodes that were declared inside into sceneEntity().
    void adoptNodes();

    bool event(QEvent *event) override;
    void geometryChange(const QRectF &geometry, const QRectF &old) override;
    void updateScene() override;

private:
    friend class Navigation;
    friend class TransformTracker;

    QQmlListProperty<QObject> sceneData();
    QQmlListProperty<AbstractPostProcessingEffect> effectList();
    QQmlListProperty<QObject> planeList();
    void adopt(Qt3DCore::QNode *node);
    [[nodiscard]] bool wantsPresses() const;
    void hover(const QEvent &event);

    NavigationMode m_navigation;
    /// For what bindings call. Each read of size() adds to their dependencies, and Qt 6.4 crashes on more than four.
    QSizeF m_size{0, 0};
    std::unique_ptr<Navigation> m_input;
    QList<QPointer<Qt3DCore::QNode>> m_nodes;
    std::optional<Viewpoint> m_announced;
    std::pair<QVariant, QPointF> m_hovered;
};

} // namespace Vitrine
