#include "PickShapes.h"

#include <Qml/Part.h>
#include <Render/NodeTree.h>
#include <Scene/DrawGroup.h>

#include <Qt3DRender/QObjectPicker>

namespace Vitrine {
namespace {

/// A skin or a morph is worked out on the processor, so its shape follows at most this often, in milliseconds.
constexpr int reshapePause = 100;

bool deforms(const Asset &asset, int node) {
    return asset.nodes[node].skin >= 0 || morphTargetCount(asset, asset.nodes[node]) > 0;
}

bool isDoubleSided(const Model &model, const Geometry &geometry) {
    const int material = model.pose().materialOf(geometry);
    return material >= 0 && model.pose().materials[material].doubleSided;
}

/// All the triangles that a node draws now, in its own space, with each visible side as a front.
Geometry trianglesOf(const Model &model, int index) {
    const Node &node = model.asset().nodes[index];
    const glm::dmat4 toNode = glm::inverse(model.matrix(index));
    std::vector<glm::vec3> points;
    std::vector<glm::vec2> texCoords;
    std::vector<uint32_t> indices;
    for (const Geometry &stored : model.asset().meshes[node.mesh].geometries) {
        if (stored.triangleCount() == 0 || !stored.attribute(Semantic::Position))
            continue;
        const bool skinned = isSkinned(node, stored);
        const Geometry geometry = deformed(stored, model.pose().nodes[index].morphWeights,
                                           skinned ? model.jointMatrices(index) : std::vector<glm::dmat4>());
        for (const glm::dmat4 &placement : skinned ? std::vector{glm::dmat4(1)} : model.placements(index)) {
            const auto first = uint32_t(points.size());
            const DataView &positions = *geometry.attribute(Semantic::Position);
            const glm::dmat4 matrix = toNode * placement;
            const DataView *uv = geometry.attribute(Semantic::TexCoord);
            for (size_t vertex = 0; vertex < positions.count; ++vertex) {
                points.emplace_back(matrix * glm::dvec4(glm::vec3(positions.at(vertex)), 1));
                texCoords.emplace_back(uv ? uv->at(vertex) : glm::vec4(0));
            }
            const bool both = isDoubleSided(model, stored);
            const bool mirrored = mirrors(placement);
            for (size_t triangle = 0; triangle < geometry.triangleCount(); ++triangle) {
                const glm::uvec3 corners = geometry.triangle(triangle) + first;
                if (both || !mirrored)
                    indices.insert(indices.end(), {corners.x, corners.y, corners.z});
                if (both || mirrored)
                    indices.insert(indices.end(), {corners.x, corners.z, corners.y});
            }
        }
    }
    Geometry triangles;
    triangles.setAttribute(Semantic::Position, 0, DataView::fromFloats(std::move(points)));
    triangles.setAttribute(Semantic::TexCoord, 0, DataView::fromFloats(std::move(texCoords)));
    triangles.indices = DataView::fromIndices(std::move(indices));
    return triangles;
}

/// The node's one geometry, if Qt3D can pick it as it is stored.
const Geometry *plainGeometryOf(const Model &model, int index) {
    const Node &node = model.asset().nodes[index];
    const std::vector<Geometry> &geometries = model.asset().meshes[node.mesh].geometries;
    const bool isPlain = geometries.size() == 1 && geometries.front().attribute(Semantic::Position) &&
                         node.instances.empty() && !deforms(model.asset(), index) && !mirrors(model.matrix(index)) &&
                         !isDoubleSided(model, geometries.front());
    return isPlain ? &geometries.front() : nullptr;
}

} // namespace

PickShapes::PickShapes(PoseEditor &editor, NodeProxies &nodes)
    : m_editor(editor), m_nodes(nodes), m_link(&editor.entity(), [this](RenderScene *last) {
          if (last)
              last->watcher().disconnect(this);
          connect(&m_link.scene().watcher(), &NodeWatcher::changed, this, [this](const Qt3DCore::QNode *node) {
              if (!node && !m_search.isActive())
                  m_search.start(0);
          });
          m_search.start(0);
      }) {
    m_search.setSingleShot(true);
    m_reshape.setSingleShot(true);
    connect(&m_search, &QTimer::timeout, this, &PickShapes::findPickers);
    connect(&m_reshape, &QTimer::timeout, this, [this] {
        for (const int node : std::exchange(m_deformed, {}))
            setShape(node);
    });
    m_link.resolve();
}

void PickShapes::findPickers() {
    m_nodes.takeMaterials();
    NodeWatcher &watcher = m_link.scene().watcher();
    if (m_coveredTops.contains(-1) || !watcher.census().pickers)
        return;
    for (const Qt3DCore::QEntity *above = &m_editor.entity(); above; above = above->parentEntity()) {
        if (componentOf<Qt3DRender::QObjectPicker>(above))
            return addShapes(-1);
    }
    for (int node = 0; node < int(m_editor.asset().nodes.size()); ++node) {
        if (componentOf<Qt3DRender::QObjectPicker>(m_nodes.madeEntity(node)))
            addShapes(node);
    }
}

void PickShapes::addShapes(int top) {
    if (!m_coveredTops.insert(top).second)
        return;
    const Asset &asset = m_editor.asset();
    std::vector<int> nodes = top < 0 ? asset.nodesOfScene(-1) : std::vector{top};
    for (size_t i = 0; top >= 0 && i < nodes.size(); ++i)
        std::ranges::copy(asset.nodes[nodes[i]].children, std::back_inserter(nodes));
    for (const int node : nodes) {
        if (asset.nodes[node].mesh < 0 || !m_shaped.insert(node).second)
            continue;
        setShape(node);
        if (!deforms(asset, node))
            continue;
        m_editor.followNode(node, this, [this, node] {
            m_deformed.insert(node);
            if (!m_reshape.isActive())
                m_reshape.start(reshapePause);
        });
    }
}

void PickShapes::setShape(int node) {
    const Geometry *plain = plainGeometryOf(m_editor.model(), node);
    const Geometry geometry = plain ? *plain : trianglesOf(m_editor.model(), node);
    Qt3DCore::QEntity *entity = m_nodes.entity(node);
    // A shape is not drawn, so a new one calls for no frame.
    m_link.scene().quietly([&] {
        Part::of(entity)->setShape(
            geometry.elementCount() == 0 ? nullptr : m_editor.shown().makePickShape(geometry, plain != nullptr));
    });
}

} // namespace Vitrine
