#include <Scene/ModelBounds.h>

#include "SkinOutline.h"

#include <algorithm>

namespace Vitrine {
namespace {

/// Past this many vertices in all, close() turns the boxes of rigid meshes and does not read their vertices.
constexpr size_t measuredVertices = 250'000;

bool hasManyRigidVertices(const Asset &asset) {
    size_t count = 0;
    for (const Node &node : asset.nodes) {
        if (node.mesh < 0 || node.skin >= 0)
            continue;
        for (const Geometry &geometry : asset.meshes[node.mesh].geometries)
            count += geometry.vertexCount() * std::max(node.instances.size(), size_t(1));
    }
    return count > measuredVertices;
}

std::vector<Bounds> morphReaches(const Geometry &geometry) {
    std::vector<Bounds> reaches(geometry.morphTargets.size());
    for (size_t target = 0; target < reaches.size(); ++target) {
        const DataView *offsets = findAttribute(geometry.morphTargets[target].attributes, Semantic::Position);
        for (size_t vertex = 0; offsets && vertex < offsets->count; ++vertex)
            reaches[target].add(glm::dvec3(offsets->at(vertex)));
    }
    return reaches;
}

Bounds verticesUnder(const Geometry &geometry, std::span<const glm::dmat4> matrices) {
    Bounds bounds;
    const DataView *positions = geometry.attribute(Semantic::Position);
    for (const glm::dmat4 &matrix : matrices) {
        for (size_t vertex = 0; positions && vertex < positions->count; ++vertex)
            bounds.add(matrix * glm::dvec4(glm::vec3(positions->at(vertex)), 1));
    }
    return bounds;
}

} // namespace

Bounds ModelBounds::exact() {
    if (std::exchange(m_exactRevision, m_model.revision()) != m_model.revision())
        m_exact = sceneBounds(m_model.asset(), m_model.pose(), m_model.world());
    return m_exact;
}

Bounds ModelBounds::rough() {
    return updated(m_rough, &ModelBounds::roughOf);
}

Bounds ModelBounds::close() {
    if (!m_isLarge)
        m_isLarge = hasManyRigidVertices(m_model.asset());
    return updated(m_close, &ModelBounds::closeOf);
}

Bounds ModelBounds::updated(Tracked &tracked, Bounds (ModelBounds::*measure)(int)) {
    const Asset &asset = m_model.asset();
    if (tracked.revision == 0)
        tracked.tree = BoundsTree(asset.nodes.size());
    for (const int node : m_model.changesSince(std::exchange(tracked.revision, m_model.revision())).nodes) {
        Bounds box;
        if (m_model.isShown(node) && asset.nodes[node].shape >= 0)
            box = nodeBounds(asset, m_model.pose(), m_model.world(), node);
        else if (m_model.isShown(node) && asset.nodes[node].mesh >= 0)
            box = (this->*measure)(node);
        tracked.tree.set(node, box);
    }
    return tracked.tree.all();
}

Bounds ModelBounds::roughOf(int node) {
    const Node &source = m_model.asset().nodes[node];
    Bounds bounds;
    for (const Geometry &geometry : m_model.asset().meshes[source.mesh].geometries) {
        bounds.add(under(morphed(node, geometry),
                         isSkinned(source, geometry) ? m_model.jointMatrices(node) : m_model.placements(node)));
    }
    return bounds;
}

Bounds ModelBounds::closeOf(int node) {
    const Node &source = m_model.asset().nodes[node];
    const std::vector<float> &weights = m_model.pose().nodes[node].morphWeights;
    Bounds bounds;
    for (const Geometry &geometry : m_model.asset().meshes[source.mesh].geometries) {
        if (m_model.pose().hides(node, m_model.asset().meshes[source.mesh], geometry))
            continue;
        if (isSkinned(source, geometry)) {
            const auto [outline, isNew] = m_outlines.try_emplace(&geometry);
            if (isNew)
                outline->second = skinOutline(geometry);
            bounds.add(deformed(outline->second, weights, m_model.jointMatrices(node)).bounds);
        } else if (*m_isLarge) {
            bounds.add(under(morphed(node, geometry), m_model.placements(node)));
        } else {
            bounds.add(verticesUnder(geometry.morphTargets.empty() ? geometry : deformed(geometry, weights, {}),
                                     m_model.placements(node)));
        }
    }
    return bounds;
}

Bounds ModelBounds::morphed(int node, const Geometry &geometry) {
    Bounds bounds = geometry.bounds;
    if (geometry.morphTargets.empty())
        return bounds;
    const auto [entry, isNew] = m_morphReaches.try_emplace(&geometry);
    if (isNew)
        entry->second = morphReaches(geometry);
    const std::vector<float> &weights = m_model.pose().nodes[node].morphWeights;
    for (size_t target = 0; target < std::min(weights.size(), entry->second.size()); ++target) {
        const double weight = weights[target];
        if (const Bounds &reach = entry->second[target]; !reach.empty()) {
            bounds.min += glm::min(weight * reach.min, weight * reach.max);
            bounds.max += glm::max(weight * reach.min, weight * reach.max);
        }
    }
    return bounds;
}

Bounds ModelBounds::under(const Bounds &box, std::span<const glm::dmat4> matrices) {
    Bounds bounds;
    for (const glm::dmat4 &matrix : matrices)
        bounds.add(box.transformed(matrix));
    return bounds;
}

} // namespace Vitrine
