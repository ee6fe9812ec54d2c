#include <Render/NodeWatcher.h>

#include <Glsl/GlslTokens.h>
#include <Render/NodeTree.h>

#include <QEvent>
#include <QMetaMethod>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QAbstractRayCaster>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QObjectPicker>
#include <Qt3DRender/QShaderProgram>

namespace Vitrine {

using Qt3DCore::QNode;
using namespace Qt3DRender;

namespace {

/// The C++ class of Qt3D's that the node is, or derives from. QML puts types of its own in front of that.
const QMetaObject *qt3dTypeOf(const QNode *node) {
    for (const QMetaObject *type = node->metaObject();; type = type->superClass()) {
        const QByteArrayView name(type->className());
        if (name.startsWith("Qt3D") && !name.contains("Quick") && !name.contains("_QML"))
            return type;
    }
}

bool isOfModule(const QNode *node, QByteArrayView module) {
    return QByteArrayView(qt3dTypeOf(node)->className()).startsWith(module);
}

bool takesInput(const QNode *node) {
    return isOfModule(node, "Qt3DInput") || qobject_cast<const QObjectPicker *>(node) ||
           qobject_cast<const QAbstractRayCaster *>(node);
}

bool canChangePicture(const QNode *node) {
    return !takesInput(node) && !isOfModule(node, "Qt3DLogic");
}

/// Those of Qt3D's own classes, less the ones by which Qt3D reports on a frame that it has drawn.
const QList<QMetaMethod> &changeSignals(const QMetaObject *type) {
    static const QByteArrayList reports{
        "worldMatrixChanged", "nodeDestroyed",           "statusChanged",           "logChanged",
        "handleChanged",      "implicitMinPointChanged", "implicitMaxPointChanged", "implicitPointsValidChanged",
        "minExtentChanged",   "maxExtentChanged"};
    static QHash<QByteArray, QList<QMetaMethod>> known;
    QList<QMetaMethod> &found = known[type->className()];
    for (int index = found.isEmpty() ? QObject::staticMetaObject.methodCount() : type->methodCount();
         index < type->methodCount(); ++index) {
        if (const QMetaMethod method = type->method(index);
            method.methodType() == QMetaMethod::Signal && !reports.contains(method.name()))
            found << method;
    }
    return found;
}

bool readsTime(const QShaderProgram &program) {
    return std::ranges::any_of(
        std::array{QShaderProgram::Vertex, QShaderProgram::TessellationControl, QShaderProgram::TessellationEvaluation,
                   QShaderProgram::Geometry, QShaderProgram::Fragment},
        [&](QShaderProgram::ShaderType stage) {
            return program.shaderCode(stage).contains("time") && declaresUniform(program.shaderCode(stage), "time");
        });
}

} // namespace

void NodeWatcher::followValues() {
    if (std::exchange(m_followsValues, true))
        return;
    for (QNode *node : std::as_const(m_nodes))
        follow(node);
}

void NodeWatcher::follow(QNode *node) {
    static const QMetaMethod slot = staticMetaObject.method(staticMetaObject.indexOfSlot("takeSignal()"));
    if (!node || !canChangePicture(node))
        return;
    for (const QMetaMethod &signal : changeSignals(qt3dTypeOf(node)))
        connect(node, signal, this, slot, Qt::UniqueConnection);
}

void NodeWatcher::takeSignal() {
    if (qobject_cast<QShaderProgram *>(sender()))
        invalidate();
    emit changed(qobject_cast<QNode *>(sender()));
}

void NodeWatcher::notice(const QNode *node) {
    if (m_nodes.contains(node->id()) && canChangePicture(node))
        emit changed(node);
}

bool NodeWatcher::eventFilter(QObject *watched, QEvent *event) {
    if (event->type() == QEvent::ChildAdded || event->type() == QEvent::ChildRemoved) {
        invalidate();
        emit changed(nullptr);
    } else if (event->type() == QEvent::DynamicPropertyChange) {
        emit changed(qobject_cast<QNode *>(watched));
    }
    return false;
}

/// A child is announced before it is constructed, so the tree is read later.
void NodeWatcher::invalidate() {
    if (std::exchange(m_stale, true))
        return;
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (std::exchange(m_announced, census()) != m_census)
                emit censusChanged();
        },
        Qt::QueuedConnection);
}

void NodeWatcher::catchUp() {
    if (!std::exchange(m_stale, false))
        return;
    auto known = std::exchange(m_nodes, {});
    m_entities.clear();
    m_environmentLights.clear();
    m_census = {};
    if (m_top)
        visit(m_top, known);
    for (QNode *gone : std::as_const(known)) {
        if (gone) {
            gone->removeEventFilter(this);
            gone->disconnect(this);
        }
    }
}

void NodeWatcher::visit(QNode *node, QHash<Qt3DCore::QNodeId, QPointer<QNode>> &known) {
    if (isInternal(node))
        return;
    m_nodes.insert(node->id(), node);
    if (!known.remove(node->id())) {
        node->installEventFilter(this);
        if (m_followsValues)
            follow(node);
        if (qobject_cast<QObjectPicker *>(node) || qobject_cast<QMaterial *>(node)) {
            for (const auto signal : {&Qt3DCore::QComponent::addedToEntity, &Qt3DCore::QComponent::removedFromEntity})
                connect(static_cast<Qt3DCore::QComponent *>(node), signal, this, [this] { emit changed(nullptr); });
        }
    }

    const auto *program = qobject_cast<QShaderProgram *>(node);
    const bool isMaterial = qobject_cast<QMaterial *>(node) != nullptr;
    m_census.pickers |= qobject_cast<QObjectPicker *>(node) != nullptr;
    m_census.input |= takesInput(node);
    m_census.frames |= node->inherits("Qt3DLogic::QFrameAction") || node->inherits("Qt3DInput::QLogicalDevice");
    m_census.materials |= isMaterial;
    m_census.silentChanges |= isMaterial || qobject_cast<QAbstractTexture *>(node);
    m_census.runningClock |= program && readsTime(*program);
    if (auto *light = qobject_cast<QEnvironmentLight *>(node)) {
        m_environmentLights.push_back(light);
        m_census.environmentLights = true;
    }
    if (auto *entity = qobject_cast<Qt3DCore::QEntity *>(node))
        m_entities.push_back(entity);
    for (QNode *child : node->childNodes())
        visit(child, known);
}

const NodeWatcher::Census &NodeWatcher::census() {
    catchUp();
    return m_census;
}

const std::vector<Qt3DCore::QEntity *> &NodeWatcher::entities() {
    catchUp();
    return m_entities;
}

QEnvironmentLight *NodeWatcher::environmentLight() {
    catchUp();
    const auto found = std::ranges::find_if(m_environmentLights, [](const QEnvironmentLight *light) {
        return light->isEnabled() && std::ranges::any_of(light->entities(), isEnabledInTree);
    });
    return found == m_environmentLights.end() ? nullptr : *found;
}

} // namespace Vitrine
