#include <Vitrine/Pose.h>

#include <algorithm>

namespace Vitrine {
namespace {

/// A turned box is larger than what it holds. Measuring vertices is exact, and is done while they are this few.
constexpr size_t exactBoundsBudget = 250'000;

bool keepsAxes(const glm::dmat4 &matrix) {
    for (int i = 0; i < 3; ++i) {
        const glm::dvec3 axis = glm::abs(glm::dvec3(matrix[i]));
        if (axis.x + axis.y + axis.z > 1.000001 * std::max({axis.x, axis.y, axis.z}))
            return false;
    }
    return true;
}

void addPlaced(Bounds &bounds, const Geometry &geometry, const glm::dmat4 &matrix, size_t &budget) {
    const DataView *positions = geometry.attribute(Semantic::Position);
    if (!positions || positions->count > budget || keepsAxes(matrix)) {
        bounds.add(geometry.bounds.transformed(matrix));
        return;
    }
    budget -= positions->count;
    for (size_t i = 0; i < positions->count; ++i)
        bounds.add(matrix * glm::dvec4(glm::vec3(positions->at(i)), 1));
}

Bounds unitSphereBounds(const glm::dmat4 &matrix) {
    const glm::dmat3 rows = glm::transpose(glm::dmat3(matrix));
    const glm::dvec3 reach(glm::length(rows[0]), glm::length(rows[1]), glm::length(rows[2]));
    Bounds bounds;
    bounds.add(glm::dvec3(matrix[3]) - reach);
    bounds.add(glm::dvec3(matrix[3]) + reach);
    return bounds;
}

Bounds boundsOf(const Asset &asset, const Pose &pose, const WorldState &world, int index, size_t &budget) {
    const Node &node = asset.nodes[index];
    if (node.shape >= 0) {
        const Shape::Kind kind = asset.shapes[node.shape].kind;
        if (kind == Shape::Kind::Sphere)
            return unitSphereBounds(world.matrices[index]);
        const glm::dvec3 reach(0.5);
        return kind == Shape::Kind::Plane ? Bounds() : Bounds{-reach, reach}.transformed(world.matrices[index]);
    }
    Bounds bounds;
    if (node.mesh < 0)
        return bounds;
    const std::vector<float> &weights = pose.nodes[index].morphWeights;
    const bool morphed = std::any_of(weights.begin(), weights.end(), [](float weight) { return weight != 0; });
    for (const Geometry &geometry : asset.meshes[node.mesh].geometries) {
        if (pose.hides(index, asset.meshes[node.mesh], geometry))
            continue;
        if (isSkinned(node, geometry)) {
            bounds.add(deformed(geometry, weights, world.jointMatrices(asset.skins[node.skin])).bounds);
            continue;
        }
        const std::optional<Geometry> morph = morphed ? std::optional(deformed(geometry, weights, {})) : std::nullopt;
        for (const glm::dmat4 &matrix : world.placements(asset, index))
            addPlaced(bounds, morph ? *morph : geometry, matrix, budget);
    }
    return bounds;
}

} // namespace

WorldState::WorldState(const Asset &asset, const Pose &pose) : matrices(asset.nodes.size()) {
    const std::vector<int> parents = asset.parents();
    std::vector<bool> visible(asset.nodes.size());
    for (const int node : asset.nodesOfScene(-1)) {
        const int parent = parents[node];
        matrices[node] = pose.matrixOf(node, parent < 0 ? pose.root : matrices[parent]);
        visible[node] = pose.nodes[node].visible && (parent < 0 || visible[parent]);
    }
    for (const auto &[node, given] : pose.overrides) {
        if (!given.copies.empty())
            copies[node] = given.copies;
    }
    shownNodes = asset.nodesOfScene(pose.scene);
    std::erase_if(shownNodes, [&](int node) { return !visible[node]; });
}

std::vector<glm::dmat4> WorldState::jointMatrices(const Skin &skin) const {
    std::vector<glm::dmat4> joints(skin.joints.size());
    for (size_t i = 0; i < joints.size(); ++i)
        joints[i] = matrices[skin.joints[i]] * glm::dmat4(skin.inverseBindMatrices[i]);
    return joints;
}

std::vector<glm::dmat4> WorldState::placements(const Asset &asset, int node) const {
    const std::vector<glm::mat4> &instances = asset.nodes[node].instances;
    std::vector<glm::dmat4> result(std::max(instances.size(), size_t(1)), matrices[node]);
    for (size_t i = 0; i < instances.size(); ++i)
        result[i] *= glm::dmat4(instances[i]);
    const auto found = copies.find(node);
    if (found == copies.end())
        return result;
    std::vector<glm::dmat4> all;
    for (const glm::mat4 &copy : found->second) {
        for (const glm::dmat4 &placement : result)
            all.push_back(glm::dmat4(copy) * placement);
    }
    return all;
}

Bounds nodeBounds(const Asset &asset, const Pose &pose, const WorldState &world, int node) {
    size_t budget = exactBoundsBudget;
    return boundsOf(asset, pose, world, node, budget);
}

Bounds sceneBounds(const Asset &asset, const Pose &pose, const WorldState &world) {
    size_t budget = exactBoundsBudget;
    Bounds bounds;
    for (const int node : world.shownNodes)
        bounds.add(boundsOf(asset, pose, world, node, budget));
    return bounds;
}

} // namespace Vitrine
