#include "NodeProxies.h"

#include "CameraProxy.h"

#include <Render/NodeTree.h>
#include <Vitrine/MorphController.h>
#include <Vitrine/QtMath.h>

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
template <typename Part, typename Signal, typename Setter>
void linkPart(PoseEditor &editor, int node, QTransform *proxy, Part Transform::*part, Signal changed, Setter set) {
    using QtPart = decltype(toQt(Part()));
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
    anchor->setParent(m_root);
    return anchor;
}

void NodeProxies::reparentProgramNodes(QNode *parent) {
    for (const QPointer<QEntity> &entity : m_entities) {
        if (!entity)
            continue;
        for (QNode *child : entity->childNodes()) {
            if (!m_own.contains(child->id()) && !isInternal(child))
                child->setParent(parent);
        }
    }
}

} // namespace Vitrine
