#include <Vitrine/QtMath.h>
#include <Vitrine/Scene.h>
#include <Vitrine/SceneNode.h>

namespace Vitrine {

SceneNode::SceneNode(QObject *parent) : QObject(parent) {}

SceneNode::SceneNode(SceneMesh *mesh, SceneMaterial *material, const QVector3D &position)
    : m_mesh(mesh), m_material(material), m_position(position) {
    for (QObject *part : std::initializer_list<QObject *>{mesh, material}) {
        if (part && !part->parent())
            part->setParent(this);
    }
}

SceneNode::~SceneNode() {
    leavePlace();
    for (SceneNode *child : std::as_const(m_children))
        child->m_parentNode = nullptr;
}

bool SceneNode::addChild(SceneNode *child) {
    for (const SceneNode *above = this; above; above = above->m_parentNode) {
        if (!child || above == child)
            return false;
    }
    child->leavePlace();
    child->m_parentNode = this;
    m_children << child;
    if (!child->parent())
        child->setParent(this);
    child->announcePlace();
    return true;
}

void SceneNode::removeChild(SceneNode *child) {
    if (child && child->m_parentNode == this) {
        child->leavePlace();
        child->announcePlace();
    }
}

void SceneNode::leavePlace() {
    if (m_parentNode)
        std::exchange(m_parentNode, nullptr)->m_children.removeOne(this);
    if (m_rootOf)
        std::exchange(m_rootOf, nullptr)->m_nodes.removeOne(this);
}

void SceneNode::announcePlace() {
    QList<QPointer<SceneNode>> nodes;
    collect(nodes);
    for (const QPointer<SceneNode> &node : std::as_const(nodes)) {
        if (node)
            emit node->placeChanged();
        if (node && node->scene())
            node->onResize(node->scene()->width(), node->scene()->height());
    }
}

void SceneNode::collect(QList<QPointer<SceneNode>> &nodes) {
    nodes << this;
    for (SceneNode *child : std::as_const(m_children))
        child->collect(nodes);
}

Scene *SceneNode::scene() const {
    return m_parentNode ? m_parentNode->scene() : m_rootOf;
}

QVector4D SceneNode::boundingSphere() const {
    return {m_sphere.x, m_sphere.y, m_sphere.z, m_sphere.w};
}

glm::mat4 SceneNode::updateMatrix() const {
    glm::mat4 matrix =
        glm::translate(m_parentNode ? m_parentNode->m_world : glm::mat4(1), glm::vec3(toGlm(m_position)));
    for (int axis = 0; axis < 3; ++axis)
        matrix = glm::rotate(matrix, m_rotation[axis], glm::mat3(1)[axis]);
    return glm::scale(matrix, glm::vec3(toGlm(m_scale)));
}

QQmlListProperty<QObject> SceneNode::dataList() {
    const auto append = [](QQmlListProperty<QObject> *list, QObject *object) {
        static_cast<SceneNode *>(list->object)->addChild(qobject_cast<SceneNode *>(object));
    };
    return {this, nullptr, append, nullptr, nullptr, nullptr};
}

} // namespace Vitrine
