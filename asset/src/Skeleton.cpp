#include <Vitrine/Skeleton.h>

#include <Vitrine/Pose.h>

namespace Vitrine {

Skeleton::Skeleton(const Asset &asset) {
    const std::vector<int> parents = asset.parents();
    std::vector<int> boneOf(asset.nodes.size(), -1);
    for (const int index : asset.nodesOfScene(-1)) {
        const Node &node = asset.nodes[index];
        boneOf[index] = int(m_bones.size());
        if (!m_indices.contains(node.name))
            m_indices.insert(node.name, boneOf[index]);
        m_bones.push_back({node.name, parents[index] < 0 ? -1 : boneOf[parents[index]],
                           glm::mat4(node.transform.matrix()), glm::mat4(1), index});
    }
    for (auto skin = asset.skins.rbegin(); skin != asset.skins.rend(); ++skin) {
        for (size_t joint = 0; joint < skin->joints.size(); ++joint)
            m_bones[boneOf[skin->joints[joint]]].offsetMatrix = skin->inverseBindMatrices[joint];
    }
    for (const Node &node : asset.nodes)
        m_rest.push_back(node.transform);
    if (m_bones.empty())
        m_bones.emplace_back();
}

std::vector<glm::mat4> Skeleton::skinMatrices(const Animation &animation, double seconds) const {
    Pose pose;
    pose.nodes.reserve(m_rest.size());
    for (const Transform &rest : m_rest)
        pose.nodes.push_back({rest});
    pose.animate(animation, seconds);

    std::vector<glm::dmat4> world;
    std::vector<glm::mat4> matrices;
    for (const Bone &bone : m_bones) {
        const glm::dmat4 local = bone.node < 0 ? glm::dmat4(1) : pose.nodes[bone.node].transform.matrix();
        world.push_back(bone.parentIndex < 0 ? local : world[bone.parentIndex] * local);
        matrices.emplace_back(world.back() * glm::dmat4(bone.offsetMatrix));
    }
    return matrices;
}

std::vector<glm::mat4> calculateResetPosition(const Asset &asset) {
    return Skeleton(asset).skinMatrices();
}

Bounds calculateBoundingBox(const Asset &asset) {
    return calculateBoundingBox(asset, {}, 0);
}

Bounds calculateBoundingBox(const Asset &asset, const Animation &animation, int samples) {
    Bounds bounds;
    Pose pose(asset);
    const double duration = animation.duration();
    for (int sample = 0; sample <= std::max(samples, 0); ++sample) {
        pose.animate(animation, sample < samples ? duration * sample / samples : duration);
        bounds.add(sceneBounds(asset, pose, WorldState(asset, pose)));
    }
    return bounds;
}

} // namespace Vitrine
