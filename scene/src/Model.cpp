#include <Scene/Model.h>

#include <algorithm>
#include <numeric>

namespace Vitrine {
namespace {

constexpr size_t rememberedRevisions = 16;

void sortOnce(std::vector<int> &indices) {
    std::ranges::sort(indices);
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
}

std::vector<int> indicesBelow(size_t count) {
    std::vector<int> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

/// Calls `take` with the index of each item that differs.
template <typename Item, typename Take>
void forEachDifference(const std::vector<Item> &before, const std::vector<Item> &after, Take take) {
    for (size_t index = 0; index < after.size(); ++index) {
        if (before[index] != after[index])
            take(int(index));
    }
}

} // namespace

Model::Model(std::shared_ptr<const Asset> asset, std::optional<Pose> pose)
    : m_asset(std::move(asset)), m_pose(pose && fits(*pose) ? std::move(*pose) : Pose(*m_asset)),
      m_parents(m_asset->parents()), m_order(m_asset->nodesOfScene(-1)), m_ranks(m_parents.size()),
      m_subtreeSizes(m_parents.size(), 1), m_nodesOfSkins(m_asset->skins.size()), m_visible(m_parents.size()),
      m_shown(m_parents.size()) {
    for (int rank = int(m_order.size()) - 1; rank >= 0; --rank) {
        const int node = m_order[rank];
        m_ranks[node] = rank;
        if (m_parents[node] >= 0)
            m_subtreeSizes[m_parents[node]] += m_subtreeSizes[node];
        if (const int skin = m_asset->nodes[node].skin; skin >= 0)
            m_nodesOfSkins[skin].push_back(node);
    }
    for (size_t skin = 0; skin < m_asset->skins.size(); ++skin) {
        for (const int joint : m_asset->skins[skin].joints)
            m_skinsOfJoints.emplace(joint, int(skin));
    }
    m_world.matrices.resize(m_parents.size());
    m_edits = {m_order, {}, true};
    commit();
    m_journal.clear();
}

bool Model::fits(const Pose &pose) const {
    return pose.nodes.size() == m_asset->nodes.size() && pose.materials.size() == m_asset->materials.size() &&
           pose.lights.size() == m_asset->lights.size() && pose.cameras.size() == m_asset->cameras.size();
}

Pose::NodeState &Model::editNode(int node) {
    m_edits.nodes.push_back(node);
    return m_pose.nodes[node];
}

Material &Model::editMaterial(int material) {
    m_edits.materials.push_back(material);
    return m_pose.materials[material];
}

void Model::setOverride(int node, Pose::Override given) {
    const Pose::Override &last = m_pose.overrideOf(node);
    if (size_t(node) >= m_pose.nodes.size() || given == last)
        return;
    m_edits.nodes.push_back(node);
    m_edits.choices |= given.material != last.material || given.copies.size() != last.copies.size() ||
                       given.hiddenGeometries != last.hiddenGeometries;
    if (given == Pose::Override())
        m_pose.overrides.erase(node);
    else
        m_pose.overrides[node] = std::move(given);
}

int Model::materialOf(int node, const Geometry &geometry) const {
    const int given = m_pose.overrideOf(node).material;
    return given >= 0 ? given : m_pose.materialOf(geometry);
}

void Model::choose(int scene, int variant, const glm::dmat4 &root) {
    if (scene != m_pose.scene || root != m_pose.root)
        m_edits.nodes = m_order;
    m_edits.choices |= scene != m_pose.scene || variant != m_pose.variant;
    m_pose.scene = scene;
    m_pose.variant = variant;
    m_pose.root = root;
}

void Model::noteEdits(const Animation &animation) {
    // An animation may come from another asset.
    for (const Channel &channel : animation.channels) {
        const auto *node = std::get_if<NodeTarget>(&channel.target);
        const auto *material = std::get_if<MaterialTarget>(&channel.target);
        if (node && size_t(node->node) < m_pose.nodes.size())
            m_edits.nodes.push_back(node->node);
        if (material && size_t(material->material) < m_pose.materials.size())
            m_edits.materials.push_back(material->material);
    }
}

void Model::animate(const Animation &animation, double seconds) {
    m_pose.animate(animation, seconds);
    noteEdits(animation);
}

void Model::restore(const Animation &animation, const Pose &rest) {
    for (const Channel &channel : animation.channels) {
        if (const auto *node = std::get_if<NodeTarget>(&channel.target)) {
            if (node->property == NodeTarget::Property::MorphWeights ||
                node->property == NodeTarget::Property::MorphWeight)
                editNode(node->node).morphWeights = rest.nodes[node->node].morphWeights;
            else if (node->property == NodeTarget::Property::Visible)
                editNode(node->node).visible = rest.nodes[node->node].visible;
            else if (node->property == NodeTarget::Property::Extra)
                editNode(node->node).extras = rest.nodes[node->node].extras;
            else
                editNode(node->node).transform = rest.nodes[node->node].transform;
        } else if (const auto *material = std::get_if<MaterialTarget>(&channel.target)) {
            editMaterial(material->material) = rest.materials[material->material];
        } else if (const auto *light = std::get_if<LightTarget>(&channel.target)) {
            editLight(light->light) = rest.lights[light->light];
        } else if (const auto *camera = std::get_if<CameraTarget>(&channel.target)) {
            m_pose.cameras[camera->camera] = rest.cameras[camera->camera];
        }
    }
}

void Model::takeDifference(const Pose &before, const Pose &after) {
    forEachDifference(before.nodes, after.nodes, [&](int i) { editNode(i) = after.nodes[i]; });
    forEachDifference(before.materials, after.materials, [&](int i) { editMaterial(i) = after.materials[i]; });
    forEachDifference(before.lights, after.lights, [&](int i) { editLight(i) = after.lights[i]; });
    forEachDifference(before.cameras, after.cameras, [&](int i) { m_pose.cameras[i] = after.cameras[i]; });
    // `before` may be this model's own pose.
    std::map<int, Pose::Override> overridden = after.overrides;
    for (const auto &entry : before.overrides)
        overridden.try_emplace(entry.first);
    for (auto &[node, given] : overridden) {
        if (given != before.overrideOf(node))
            setOverride(node, std::move(given));
    }
    if (before.scene != after.scene || before.variant != after.variant || before.root != after.root)
        choose(after.scene, after.variant, after.root);
}

void Model::commit() {
    Changes changes = std::exchange(m_edits, {});
    if (changes.choices)
        listScene();

    std::vector<int> edited = std::exchange(changes.nodes, {});
    std::ranges::sort(edited, {}, [this](int node) { return m_ranks[node]; });
    int placedUpTo = 0;
    for (const int top : edited) {
        const int end = m_ranks[top] + m_subtreeSizes[top];
        for (placedUpTo = std::max(placedUpTo, m_ranks[top]); placedUpTo < end; ++placedUpTo) {
            place(m_order[placedUpTo]);
            changes.nodes.push_back(m_order[placedUpTo]);
        }
    }
    addSkinnedNodes(changes.nodes);
    sortOnce(changes.nodes);
    sortOnce(changes.materials);

    ++m_revision;
    m_journal.push_back(std::move(changes));
    if (m_journal.size() > rememberedRevisions)
        m_journal.pop_front();
}

void Model::listScene() {
    m_sceneNodes = m_asset->nodesOfScene(m_pose.scene);
    m_inScene.assign(m_parents.size(), false);
    m_lightNodes.clear();
    m_cameraNodes.clear();
    for (const int node : m_sceneNodes) {
        m_inScene[node] = true;
        if (m_asset->nodes[node].light >= 0)
            m_lightNodes.push_back(node);
        if (m_asset->nodes[node].camera >= 0)
            m_cameraNodes.push_back(node);
    }
    m_shownNodesAreStale = true;
}

void Model::place(int node) {
    const int above = m_parents[node];
    const Pose::NodeState &state = m_pose.nodes[node];
    m_world.matrices[node] = m_pose.matrixOf(node, above < 0 ? m_pose.root : m_world.matrices[above]);
    if (const std::vector<glm::mat4> &copies = m_pose.overrideOf(node).copies; !copies.empty())
        m_world.copies[node] = copies;
    else
        m_world.copies.erase(node);
    m_visible[node] = state.visible && (above < 0 || m_visible[above]);
    const bool shown = m_visible[node] && m_inScene[node];
    m_shownNodesAreStale |= shown != m_shown[node];
    m_shown[node] = shown;
}

void Model::addSkinnedNodes(std::vector<int> &moved) const {
    std::vector<int> skins;
    for (const int node : moved) {
        for (auto [use, end] = m_skinsOfJoints.equal_range(node); use != end; ++use)
            skins.push_back(use->second);
    }
    sortOnce(skins);
    for (const int skin : skins)
        moved.insert(moved.end(), m_nodesOfSkins[skin].begin(), m_nodesOfSkins[skin].end());
}

Changes Model::changesSince(Revision revision) const {
    const size_t count = m_revision - revision;
    if (count > m_journal.size())
        return {indicesBelow(m_pose.nodes.size()), indicesBelow(m_pose.materials.size()), true};
    if (count == 1)
        return m_journal.back();
    Changes all;
    for (auto step = m_journal.end() - ptrdiff_t(count); step != m_journal.end(); ++step) {
        all.nodes.insert(all.nodes.end(), step->nodes.begin(), step->nodes.end());
        all.materials.insert(all.materials.end(), step->materials.begin(), step->materials.end());
        all.choices |= step->choices;
    }
    sortOnce(all.nodes);
    sortOnce(all.materials);
    return all;
}

const WorldState &Model::world() const {
    if (std::exchange(m_shownNodesAreStale, false)) {
        m_world.shownNodes = m_sceneNodes;
        std::erase_if(m_world.shownNodes, [this](int node) { return !m_shown[node]; });
    }
    return m_world;
}

std::vector<glm::dmat4> Model::jointMatrices(int node) const {
    return m_world.jointMatrices(m_asset->skins[m_asset->nodes[node].skin]);
}

std::vector<int> Model::layersOf(int node) const {
    std::vector<int> layers;
    for (; node >= 0 && !m_asset->layers.isEmpty(); node = m_parents[node])
        layers.insert(layers.end(), m_asset->nodes[node].layers.begin(), m_asset->nodes[node].layers.end());
    sortOnce(layers);
    return layers;
}

std::optional<Viewpoint> Model::viewpointOfCamera(int camera) const {
    int best = -1;
    for (const int node : m_cameraNodes) {
        const int held = m_asset->nodes[node].camera;
        if ((camera < 0 || held == camera) && (best < 0 || held < m_asset->nodes[best].camera))
            best = node;
    }
    if (best < 0)
        return std::nullopt;
    return Viewpoint::placedBy(matrix(best), m_pose.cameras[m_asset->nodes[best].camera]);
}

} // namespace Vitrine
