#include "NodeProxies.h"

#include "CameraProxy.h"

#include <Qml/Part.h>
#include <Render/NodeTree.h>
#include <Vitrine/MorphController.h>
#include <Vitrine/QtMath.h>

#include <Qt3DCore/QJoint>

#include <glm/gtc/matrix_transform.hpp>

namespace Vitrine {

using Qt3DCore::QEntity;
using Qt3DCore::QNode;
using Qt3DCore::QTransform;

namespace {

void linkVisibility(PoseEditor &editor, int node, QEntity *entity) {
    editor.followNode(node, entity, [&editor, node, entity] { entity->setEnabled(editor.pose().nodes[node].visible); });
    QObject::connect(entity, &QNode::enabledChanged, &editor, [&editor, node](bool on) {
        if (on != editor.pose().nodes[node].visible)
            editor.edit([=](Model &model) { model.editNode(node).visible = on; });
    });
}

/// Each part goes its own way, so that setting one keeps the double precision of the others.
template <typename Proxy, typename Member, typename Signal, typename Setter>
void linkPart(PoseEditor &editor, int node, Proxy *proxy, Member Transform::*part, Signal changed, Setter set) {
    using QtPart = decltype(toQt(Member()));
    const auto posed = [&editor, node, part] { return toQt(editor.pose().nodes[node].transform.*part); };
    editor.followNode(node, proxy, [=] { (proxy->*set)(posed()); });
    QObject::connect(proxy, changed, &editor, [&editor, node, part, posed](const QtPart &value) {
        if (value == posed())
            return;
        editor.edit([=](Model &model) {
            Transform &transform = model.editNode(node).transform;
            transform.*part = toGlm(value);
            transform.sheared.reset();
        });
    });
}

void linkTransform(PoseEditor &editor, int node, QTransform *proxy) {
    linkPart(editor, node, proxy, &Transform::translation, &QTransform::translationChanged,
             &QTransform::setTranslation);
    linkPart(editor, node, proxy, &Transform::rotation, &QTransform::rotationChanged, &QTransform::setRotation);
    linkPart(editor, node, proxy, &Transform::scale, &QTransform::scale3DChanged, &QTransform::setScale3D);
}

void linkWeights(PoseEditor &editor, int node, MorphController *proxy) {
    const auto posed = [&editor, node, count = proxy->count()] {
        const std::vector<float> &weights = editor.pose().nodes[node].morphWeights;
        QList<qreal> list(weights.begin(), weights.end());
        list.resize(count);
        return list;
    };
    editor.followNode(node, proxy, [=] { proxy->setMorphWeights(posed()); });
    QObject::connect(proxy, &MorphController::morphWeightsChanged, &editor, [&editor, node, proxy, posed] {
        const QList<qreal> weights = proxy->morphWeights();
        if (weights != posed())
            editor.edit(
                [=](Model &model) { model.editNode(node).morphWeights.assign(weights.begin(), weights.end()); });
    });
}

void linkExtras(PoseEditor &editor, int node, QEntity *entity) {
    editor.followNode(node, entity, [&editor, node, entity, shown = std::make_shared<QVariantMap>()] {
        const QVariantMap &extras = editor.pose().nodes[node].extras;
        const QVariantMap before = std::exchange(*shown, extras);
        for (const auto &[name, value] : std::as_const(*shown).asKeyValueRange()) {
            // One that is called `enabled` must not hide the node.
            if (value != before.value(name) && entity->metaObject()->indexOfProperty(name.toUtf8()) < 0)
                entity->setProperty(name.toUtf8(), value);
        }
    });
}

} // namespace

int morphTargetCount(const Asset &asset, const Node &node) {
    size_t count = 0;
    if (node.mesh >= 0) {
        for (const Geometry &geometry : asset.meshes[node.mesh].geometries)
            count = std::max(count, geometry.morphTargets.size());
    }
    return int(count);
}

NodeProxies::NodeProxies(PoseEditor &editor, QEntity *root)
    : m_editor(editor), m_root(root), m_entities(editor.asset().nodes.size()) {}

QEntity *NodeProxies::entity(int node) {
    std::vector<int> missing;
    for (int above = node; above >= 0 && !m_entities[above]; above = m_editor.model().parent(above))
        missing.push_back(above);
    for (auto next = missing.rbegin(); next != missing.rend(); ++next) {
        const int parent = m_editor.model().parent(*next);
        m_entities[*next] = makeEntity(*next);
        m_entities[*next]->setParent(parent < 0 ? makeAnchor(*next) : m_entities[parent].data());
        m_parts << new Part(m_editor, *next, *m_entities[*next]);
    }
    return m_entities[node];
}

QEntity *NodeProxies::makeEntity(int node) {
    const Node &source = m_editor.asset().nodes[node];
    Qt3DRender::QCamera *camera = source.camera >= 0 ? new Qt3DRender::QCamera : nullptr;
    QEntity *entity = camera ? camera : new QEntity;
    QTransform *transform = camera ? camera->transform() : new QTransform;
    entity->setObjectName(source.name);
    entity->addComponent(transform);
    for (const int layer : source.layers)
        entity->addComponent(m_editor.shown().layer(layer));
    linkVisibility(m_editor, node, entity);
    linkTransform(m_editor, node, transform);
    if (!source.extras.isEmpty())
        linkExtras(m_editor, node, entity);
    if (camera)
        linkCamera(m_editor, node, camera);
    if (const int count = morphTargetCount(m_editor.asset(), source); count > 0) {
        auto *controller = new MorphController(count);
        entity->addComponent(controller);
        linkWeights(m_editor, node, controller);
    }
    m_own << entity->id();
    for (const QNode *component : entity->childNodes())
        m_own << component->id();
    return entity;
}

/// Carries what the pose puts above a root node, and hides it when its scene is not the one shown.
QEntity *NodeProxies::makeAnchor(int rootNode) {
    auto *anchor = new QEntity;
    auto *transform = new QTransform;
    anchor->addComponent(transform);
    m_editor.followNode(rootNode, anchor, [&editor = m_editor, rootNode, anchor, transform] {
        const Pose &pose = editor.pose();
        transform->setMatrix(toQt(glm::translate(glm::dmat4(1), -editor.entity().origin()) * pose.root));
        anchor->setEnabled(editor.model().isInScene(rootNode));
    });
    m_own << anchor->id();
    anchor->setParent(m_root);
    return anchor;
}

Qt3DCore::QSkeleton *NodeProxies::makeSkeleton(int index) {
    using Qt3DCore::QJoint;
    const Skin &skin = m_editor.asset().skins[index];
    auto *skeleton = new Qt3DCore::QSkeleton;
    skeleton->setObjectName(skin.name);
    std::map<int, QJoint *> joints;
    for (size_t i = 0; i < skin.joints.size(); ++i) {
        const int node = skin.joints[i];
        if (joints.contains(node))
            continue;
        QJoint *joint = joints[node] = new QJoint;
        joint->setName(m_editor.asset().nodes[node].name);
        joint->setInverseBindMatrix(toQt(glm::dmat4(skin.inverseBindMatrices[i])));
        linkPart(m_editor, node, joint, &Transform::translation, &QJoint::translationChanged, &QJoint::setTranslation);
        linkPart(m_editor, node, joint, &Transform::rotation, &QJoint::rotationChanged, &QJoint::setRotation);
        linkPart(m_editor, node, joint, &Transform::scale, &QJoint::scaleChanged, &QJoint::setScale);
    }
    QList<QJoint *> roots;
    for (const auto &[node, joint] : joints) {
        int above = m_editor.model().parent(node);
        while (above >= 0 && !joints.contains(above))
            above = m_editor.model().parent(above);
        if (above < 0)
            roots << joint;
        else
            joints[above]->addChildJoint(joint);
    }
    skeleton->setRootJoint(roots.size() == 1 ? roots.takeFirst() : new QJoint);
    for (QJoint *root : std::as_const(roots))
        skeleton->rootJoint()->addChildJoint(root);
    return skeleton;
}

void NodeProxies::takeMaterials() const {
    for (const QPointer<Part> &part : m_parts) {
        if (part)
            part->takeMaterial();
    }
}

void NodeProxies::reparentProgramNodes(QNode *parent) {
    for (const QPointer<QEntity> &entity : m_entities) {
        if (!entity)
            continue;
        // One that the program has moved elsewhere goes with its file too.
        if (!m_own.contains(entity->parentNode() ? entity->parentNode()->id() : Qt3DCore::QNodeId()))
            entity->deleteLater();
        for (QNode *child : entity->childNodes()) {
            if (!m_own.contains(child->id()) && !isInternal(child))
                child->setParent(parent);
        }
    }
}

} // namespace Vitrine
