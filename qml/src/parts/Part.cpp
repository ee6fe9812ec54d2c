#include <Qml/Part.h>

#include "PoseEditor.h"

#include <Render/NodeTree.h>
#include <Vitrine/MorphController.h>

#include <glm/gtc/type_ptr.hpp>

namespace Vitrine {

using Qt3DRender::QMaterial;

namespace {

template <typename Value>
void setOverride(PoseEditor &editor, int node, Value Pose::Override::*member, const Value &value) {
    if (editor.pose().overrideOf(node).*member == value)
        return;
    editor.edit([=](Model &model) {
        Pose::Override given = model.pose().overrideOf(node);
        given.*member = value;
        model.setOverride(node, std::move(given));
    });
}

} // namespace

Part::Part(PoseEditor &editor, int node, Qt3DCore::QEntity &entity)
    : QObject(&entity), m_editor(&editor), m_node(node), m_entity(entity), m_home(entity.parentNode()),
      m_transform(componentOf<Qt3DCore::QTransform>(&entity)) {
    // Later, as a program takes one transform off before it adds the next.
    connect(&entity, &Qt3DCore::QNode::parentChanged, this, &Part::takePlace, Qt::QueuedConnection);
    connect(m_transform, &Qt3DCore::QComponent::removedFromEntity, this, &Part::takePlace, Qt::QueuedConnection);
}

Part *Part::of(const Qt3DCore::QNode *entity) {
    return entity ? entity->findChild<Part *>({}, Qt::FindDirectChildrenOnly) : nullptr;
}

const AssetEntity *Part::assetEntity() const {
    return m_editor ? &m_editor->entity() : nullptr;
}

bool Part::hasMesh() const {
    return m_editor && m_editor->asset().nodes[m_node].mesh >= 0;
}

void Part::takePlace() {
    if (!m_editor)
        return;
    const bool isMoved = m_entity.parentNode() != m_home || componentOf<Qt3DCore::QTransform>(&m_entity) != m_transform;
    if (isMoved && !m_moves) {
        RenderScene &scene = m_editor->shown().scene();
        scene.watcher().followValues();
        m_moves = connect(&scene.watcher(), &NodeWatcher::changed, this, &Part::takePlace);
    }
    const glm::dmat4 place = glm::inverse(m_editor->shown().toScene()) * worldMatrixOf(&m_entity);
    setOverride(*m_editor, m_node, &Pose::Override::world, isMoved ? std::optional(place) : std::nullopt);
}

void Part::takeMaterial() {
    if (!m_editor)
        return;
    QList<QMaterial *> materials = m_entity.componentsOfType<QMaterial>();
    materials.removeAll(m_standIn);
    QMaterial *material = materials.isEmpty() ? nullptr : materials.last();
    setOverride(*m_editor, m_node, &Pose::Override::material,
                material ? m_editor->shown().addMaterial(material) : m_fileMaterial);
    if (std::exchange(m_material, material) == material)
        return;
    placeShape();

    disconnect(m_weights);
    auto *own = componentOf<MorphController>(&m_entity);
    auto *given = material ? material->property("morphController").value<MorphController *>() : nullptr;
    if (own && given && own != given) {
        const auto follow = [own, given] { own->setMorphWeights(given->morphWeights()); };
        m_weights = connect(given, &MorphController::morphWeightsChanged, own, follow);
        follow();
    }
}

void Part::setFileMaterial(int material) {
    m_fileMaterial = material;
    takeMaterial();
}

void Part::setCopies(const std::vector<QMatrix4x4> &matrices) {
    if (!m_editor)
        return;
    std::vector<glm::mat4> copies;
    copies.reserve(matrices.size());
    for (const QMatrix4x4 &matrix : matrices)
        copies.push_back(glm::make_mat4(matrix.constData()));
    for (std::vector<int> nodes{m_node}; !nodes.empty();) {
        const int index = nodes.back();
        nodes.pop_back();
        const Node &node = m_editor->asset().nodes[index];
        nodes.insert(nodes.end(), node.children.begin(), node.children.end());
        if (node.mesh >= 0)
            setOverride(*m_editor, index, &Pose::Override::copies, copies);
    }
}

void Part::setShape(Qt3DRender::QGeometryRenderer *shape) {
    delete std::exchange(m_shape, shape);
    if (!shape || !m_editor)
        return;
    markInternal(shape);
    // Kuesa's programs look for the material on the entity that was picked.
    const Node &node = m_editor->asset().nodes[m_node];
    if (!m_standIn) {
        m_standIn = m_editor->shown().makeStandIn(
            m_editor->pose().materialOf(m_editor->asset().meshes[node.mesh].geometries.front()));
        if (m_standIn) {
            markInternal(m_standIn);
            m_entity.addComponent(m_standIn);
        }
    }
    takeMaterial();
    placeShape();
}

/// Qt3D would draw the shape with a material that is beside it.
void Part::placeShape() {
    if (!m_shape)
        return;
    if (m_material && !m_shapeHolder) {
        m_shapeHolder = new Qt3DCore::QEntity;
        markInternal(m_shapeHolder);
        m_shapeHolder->setParent(&m_entity);
    }
    Qt3DCore::QEntity *holder = m_material ? m_shapeHolder : &m_entity;
    for (Qt3DCore::QEntity *last : m_shape->entities()) {
        if (last != holder)
            last->removeComponent(m_shape);
    }
    holder->addComponent(m_shape);
}

} // namespace Vitrine
