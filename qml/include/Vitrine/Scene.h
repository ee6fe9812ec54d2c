#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/SceneCamera.h>
#include <Vitrine/SceneLight.h>
#include <Vitrine/SceneNode.h>

#include <QJSValue>

#include <functional>

namespace Vitrine {

/// Nodes, a camera and lights. A SceneManager shows one scene at a time, and the others keep their state.
class VITRINE_API Scene : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY nameChanged)
    Q_PROPERTY(QColor backgroundColor READ backgroundColor WRITE setBackgroundColor NOTIFY backgroundColorChanged)
    Q_PROPERTY(
        Vitrine::SceneShader *defaultShader READ defaultShader WRITE setDefaultShader NOTIFY defaultShaderChanged)
    Q_PROPERTY(Vitrine::SceneCamera *camera READ camera WRITE setCamera NOTIFY cameraChanged)
    Q_PROPERTY(int width READ width NOTIFY sizeChanged)
    Q_PROPERTY(int height READ height NOTIFY sizeChanged)
    Q_PROPERTY(QQmlListProperty<QObject> data READ dataList)
    Q_CLASSINFO("DefaultProperty", "data")

public:
    static constexpr int maxLights = 4;

    explicit Scene(QObject *parent = nullptr) : QObject(parent) {}
    explicit Scene(QString name, QObject *parent = nullptr) : QObject(parent), m_name(std::move(name)) {}
    ~Scene() override;

    [[nodiscard]] QString name() const { return m_name; }
    void setName(const QString &name) { assignProperty(this, m_name, name, &Scene::nameChanged); }
    [[nodiscard]] QColor backgroundColor() const { return m_backgroundColor; }
    void setBackgroundColor(const QColor &backgroundColor) {
        assignProperty(this, m_backgroundColor, backgroundColor, &Scene::backgroundColorChanged);
    }
    /// For materials with no shader. Null is the standard one.
    [[nodiscard]] SceneShader *defaultShader() const { return m_defaultShader; }
    void setDefaultShader(SceneShader *defaultShader) {
        assignProperty(this, m_defaultShader, defaultShader, &Scene::defaultShaderChanged);
    }
    /// Never null: the scene has one of its own.
    [[nodiscard]] SceneCamera *camera() const { return m_camera ? m_camera.data() : m_ownCamera; }
    void setCamera(SceneCamera *camera) { assignProperty(this, m_camera, camera, &Scene::cameraChanged); }
    /// The manager's when the scene was last active, in pixels.
    [[nodiscard]] int width() const { return m_size.width(); }
    /// The manager's when the scene was last active, in pixels.
    [[nodiscard]] int height() const { return m_size.height(); }

    /// Takes the node from where it was, and becomes its QObject parent if it has none.
    Q_INVOKABLE void addNode(Vitrine::SceneNode *node);
    /// Neither deletes a node.
    Q_INVOKABLE void removeNode(Vitrine::SceneNode *node);
    Q_INVOKABLE void removeAllNodes();
    /// Those with no parent node.
    Q_INVOKABLE QList<Vitrine::SceneNode *> nodes() const { return m_nodes; }
    /// Returns false, with a warning, past maxLights.
    Q_INVOKABLE bool addLight(Vitrine::SceneLight *light);
    /// Runs once, after the nodes' next update and before they are drawn.
    void addAction(std::function<void()> action) { m_actions.push_back(std::move(action)); }
    Q_INVOKABLE void addAction(const QJSValue &function);

signals:
    void nameChanged();
    void backgroundColorChanged();
    void defaultShaderChanged();
    void cameraChanged();
    void sizeChanged();
    /// The default hooks emit these.
    void loaded();
    void activated();
    void resized(int width, int height);
    void updated(double elapsed);
    void rendering(double elapsed);
    void mouseMoved(const QPointF &position, const QPointF &delta, int buttons);
    void wheelTurned(double steps);

protected:
    /// The first activation calls load() and onResize(); every activation ends with onActivate().
    virtual void load() { emit loaded(); }
    virtual void onActivate() { emit activated(); }
    virtual void onResize(int width, int height) { emit resized(width, height); }
    /// Before the nodes' updates.
    virtual void updateFrame(double elapsed) { emit updated(elapsed); }
    /// After the actions, before the nodes are drawn.
    virtual void renderFrame(double elapsed) { emit rendering(elapsed); }
    virtual void onMouseMove(const QPointF &position, const QPointF &delta, Qt::MouseButtons buttons) {
        emit mouseMoved(position, delta, buttons.toInt());
    }
    virtual void onMouseWheel(double steps) { emit wheelTurned(steps); }

private:
    friend class FrameBuilder;
    friend class SceneManager;
    friend class SceneNode;
    QQmlListProperty<QObject> dataList();
    /// Guarded, as a hook may delete a node.
    [[nodiscard]] QList<QPointer<SceneNode>> allNodes() const;
    void activate(const QSize &size);
    void resize(const QSize &size);
    void step(double elapsed);

    QString m_name;
    QColor m_backgroundColor{100, 149, 237};
    QPointer<SceneShader> m_defaultShader;
    SceneCamera *m_ownCamera = new SceneCamera(this);
    QPointer<SceneCamera> m_camera;
    QSize m_size{0, 0};
    QList<SceneNode *> m_nodes;
    QList<QPointer<SceneLight>> m_lights;
    std::vector<std::function<void()>> m_actions;
    bool m_loaded = false;
};

} // namespace Vitrine
