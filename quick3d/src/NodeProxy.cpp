#include "NodeProxy.h"

#include <Vitrine/QtMath.h>

#include <QQmlProperty>
#include <QScopedValueRollback>

namespace Vitrine::Quick3D {

NodeProxy::NodeProxy(Model &model, int index, ObjectFactory &factory, QQuick3DObject *root)
    : m_model(model), m_index(index), m_parent(factory.make("Node", root)), m_node(factory.make("Node", m_parent)) {
    m_node->setObjectName(model.asset().nodes[index].name);
    follow();
    for (const char *name : {"position", "rotation", "scale", "visible"})
        QQmlProperty(m_node, name).connectNotifySignal(this, SLOT(takeEdit()));
}

void NodeProxy::follow() {
    const int parent = m_model.parent(m_index);
    setMatrix(*m_parent, parent < 0 ? m_model.pose().root : m_model.matrix(parent));
    m_parent->setProperty("visible", parent < 0 ? m_model.isInScene(m_index) : m_model.isShown(parent));
    if (m_isBusy)
        return;
    const QScopedValueRollback busy(m_isBusy, true);
    const Pose::NodeState &state = m_model.pose().nodes[m_index];
    m_node->setProperty("position", toQt(state.transform.translation));
    m_node->setProperty("rotation", toQt(state.transform.rotation));
    m_node->setProperty("scale", toQt(state.transform.scale));
    m_node->setProperty("visible", state.visible);
}

void NodeProxy::takeEdit() {
    if (m_isBusy)
        return;
    const QScopedValueRollback busy(m_isBusy, true);
    Pose::NodeState &state = m_model.editNode(m_index);
    // Hiding a node must not round its transform.
    if (const bool visible = m_node->property("visible").toBool(); std::exchange(state.visible, visible) == visible)
        state.transform = {toGlm(m_node->property("position").value<QVector3D>()),
                           toGlm(m_node->property("rotation").value<QQuaternion>().normalized()),
                           toGlm(m_node->property("scale").value<QVector3D>())};
    emit edited();
}

} // namespace Vitrine::Quick3D
