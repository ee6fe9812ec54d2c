#include <Vitrine/Scene.h>

#include <QQmlInfo>

namespace Vitrine {

Scene::~Scene() {
    for (SceneNode *node : std::as_const(m_nodes))
        node->m_rootOf = nullptr;
}

void Scene::addNode(SceneNode *node) {
    if (!node)
        return;
    node->leavePlace();
    node->m_rootOf = this;
    m_nodes << node;
    if (!node->parent())
        node->setParent(this);
    node->announcePlace();
}

void Scene::removeNode(SceneNode *node) {
    if (node && node->scene() == this) {
        node->leavePlace();
        node->announcePlace();
    }
}

void Scene::removeAllNodes() {
    for (const QPointer<SceneNode> &node : QList<QPointer<SceneNode>>(m_nodes.begin(), m_nodes.end()))
        removeNode(node);
}

bool Scene::addLight(SceneLight *light) {
    m_lights.removeAll(nullptr);
    if (!light || m_lights.size() == maxLights) {
        qmlWarning(this) << "a scene takes at most " << maxLights << " lights";
        return false;
    }
    if (!light->parent())
        light->setParent(this);
    m_lights << light;
    return true;
}

void Scene::addAction(const QJSValue &function) {
    addAction(std::function<void()>([this, function] {
        if (const QJSValue result = function.call(); result.isError())
            qmlWarning(this) << "an action failed: " << result.toString();
    }));
}

QQmlListProperty<QObject> Scene::dataList() {
    const auto append = [](QQmlListProperty<QObject> *list, QObject *object) {
        auto *scene = static_cast<Scene *>(list->object);
        if (auto *light = qobject_cast<SceneLight *>(object))
            scene->addLight(light);
        else
            scene->addNode(qobject_cast<SceneNode *>(object));
    };
    return {this, nullptr, append, nullptr, nullptr, nullptr};
}

QList<QPointer<SceneNode>> Scene::allNodes() const {
    QList<QPointer<SceneNode>> nodes;
    for (SceneNode *node : m_nodes)
        node->collect(nodes);
    return nodes;
}

void Scene::activate(const QSize &size) {
    const bool resized = std::exchange(m_size, size) != size;
    if (resized)
        emit sizeChanged();
    const bool first = !std::exchange(m_loaded, true);
    if (first)
        load();
    if (first || resized)
        resize(size);
    onActivate();
}

void Scene::resize(const QSize &size) {
    assignProperty(this, m_size, size, &Scene::sizeChanged);
    onResize(size.width(), size.height());
    for (const QPointer<SceneNode> &node : allNodes()) {
        if (node)
            node->onResize(size.width(), size.height());
    }
}

void Scene::step(double elapsed) {
    updateFrame(elapsed);
    for (const QPointer<SceneNode> &node : allNodes()) {
        if (node && node->scene() == this)
            node->onUpdate(elapsed);
    }
    for (const std::function<void()> &action : std::exchange(m_actions, {}))
        action();
    renderFrame(elapsed);
}

} // namespace Vitrine
