#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Asset.h>

#include <set>

namespace Vitrine {

/// The state of an Asset that animation, an editor or a program can change. The lists match the asset's.
struct VITRINE_API Pose {
    struct NodeState {
        Transform transform;
        std::vector<float> morphWeights;
        bool visible = true; ///< A hidden node hides its descendants.
        QVariantMap extras{};

        bool operator==(const NodeState &) const = default;
    };

    /// What a program puts in the place of the file's choices for a node.
    struct Override {
        int material = -1;                ///< It draws all of the node's mesh.
        std::vector<glm::mat4> copies;    ///< If there are any, the mesh is drawn once under each, in the world.
        std::optional<glm::dmat4> world;  ///< The node stands here, wherever its parent is.
        std::set<int> hiddenGeometries{}; ///< Of the node's mesh.

        bool operator==(const Override &) const = default;
    };

    int scene = 0;
    int variant = -1;
    glm::dmat4 root{1}; ///< Applied on top of every node, as for another up axis.
    std::vector<NodeState> nodes;
    std::vector<Material> materials;
    std::vector<Light> lights;
    std::vector<Camera> cameras;
    std::map<int, Override> overrides; ///< By node.

    Pose() = default;
    /// The default scene at rest.
    explicit Pose(const Asset &asset);

    /// Sets what the animation's channels drive, and leaves the rest.
    void animate(const Animation &animation, double seconds);
    /// The material that draws a geometry under the chosen variant, or -1.
    [[nodiscard]] int materialOf(const Geometry &geometry) const;
    /// An empty one if the node has none.
    [[nodiscard]] const Override &overrideOf(int node) const;
    /// Whether the node's override hides a geometry, which must be one of `mesh`.
    [[nodiscard]] bool hides(int node, const Mesh &mesh, const Geometry &geometry) const;
    /// The node's world matrix, from that of its parent, which is `root` for a node with none.
    [[nodiscard]] glm::dmat4 matrixOf(int node, const glm::dmat4 &parent) const;
};

/// The Pose::root that stands a Z-up model upright.
[[nodiscard]] inline glm::dmat4 zUpToYUp() {
    return {1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1};
}

/// A pose worked out through the node tree.
struct VITRINE_API WorldState {
    std::vector<glm::dmat4> matrices;             ///< For each node of the asset.
    std::vector<int> shownNodes;                  ///< The visible nodes of the pose's scene, parents before children.
    std::map<int, std::vector<glm::mat4>> copies; ///< As in the pose's overrides, for the nodes that have some.

    WorldState() = default;
    WorldState(const Asset &asset, const Pose &pose);

    /// From a skinned vertex to world space, for each joint.
    [[nodiscard]] std::vector<glm::dmat4> jointMatrices(const Skin &skin) const;
    /// From a geometry that is not skinned to world space, for each time that the node's mesh is drawn.
    [[nodiscard]] std::vector<glm::dmat4> placements(const Asset &asset, int node) const;
};

/// Whether the node's skin moves the geometry.
[[nodiscard]] VITRINE_API bool isSkinned(const Node &node, const Geometry &geometry);

/// The geometry with its morph targets and then its joints applied on the CPU. Either list may be empty.
[[nodiscard]] VITRINE_API Geometry deformed(const Geometry &geometry, std::span<const float> morphWeights,
                                            std::span<const glm::dmat4> joints);

/// Of what one node draws, skinned and morphed. Planes, having no end, are left out.
[[nodiscard]] VITRINE_API Bounds nodeBounds(const Asset &asset, const Pose &pose, const WorldState &world, int node);
/// Of all that the pose shows.
[[nodiscard]] VITRINE_API Bounds sceneBounds(const Asset &asset, const Pose &pose, const WorldState &world);

} // namespace Vitrine
