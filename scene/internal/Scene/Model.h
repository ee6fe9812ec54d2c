#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Viewpoint.h>

#include <deque>
#include <memory>

namespace Vitrine {

/// The parts of a model that have changed, by index. Each list is sorted, with no repeats.
struct Changes {
    /// Those that have moved, come, gone or been morphed, and those whose joints have.
    std::vector<int> nodes;
    std::vector<int> materials;
    bool choices = false; ///< Another scene or variant is shown, or a node has another material or count of copies.
};

/// An asset in a pose. Edits cost as much as they change: they are gathered, and commit() works them out.
class VITRINE_API Model {
public:
    /// 0 is before the first pose.
    using Revision = uint64_t;

    /// A pose that was not made from the asset is ignored.
    explicit Model(std::shared_ptr<const Asset> asset, std::optional<Pose> pose = {});

    [[nodiscard]] const Asset &asset() const { return *m_asset; }
    [[nodiscard]] const std::shared_ptr<const Asset> &sharedAsset() const { return m_asset; }
    /// With the edits that are waiting.
    [[nodiscard]] const Pose &pose() const { return m_pose; }
    [[nodiscard]] bool fits(const Pose &pose) const;

    [[nodiscard]] Pose::NodeState &editNode(int node);
    [[nodiscard]] Material &editMaterial(int material);
    [[nodiscard]] Light &editLight(int light) { return m_pose.lights[light]; }
    void setOverride(int node, Pose::Override given);
    void choose(int scene, int variant, const glm::dmat4 &root);
    /// Sets what the animation drives, and leaves the rest.
    void animate(const Animation &animation, double seconds);
    /// Gives the parts that the animation drives their state in `rest`.
    void restore(const Animation &animation, const Pose &rest);
    /// Takes from `after` the parts in which it differs from `before`. Both must fit.
    void takeDifference(const Pose &before, const Pose &after);
    void commit();

    // The rest is as of the last commit.

    [[nodiscard]] Revision revision() const { return m_revision; }
    /// Everything, for a revision that is too old to be remembered.
    [[nodiscard]] Changes changesSince(Revision revision) const;

    /// Listing the shown nodes takes time after one has come or gone, so prefer the functions below.
    [[nodiscard]] const WorldState &world() const;
    [[nodiscard]] const glm::dmat4 &matrix(int node) const { return m_world.matrices[node]; }
    [[nodiscard]] std::vector<glm::dmat4> placements(int node) const { return m_world.placements(*m_asset, node); }
    /// What draws one of the node's geometries. Past the pose's materials, it is one that a program has added.
    [[nodiscard]] int materialOf(int node, const Geometry &geometry) const;
    [[nodiscard]] std::vector<glm::dmat4> jointMatrices(int node) const;
    [[nodiscard]] bool isShown(int node) const { return m_shown[node]; }
    [[nodiscard]] bool isInScene(int node) const { return m_inScene[node]; }
    [[nodiscard]] int parent(int node) const { return m_parents[node]; }
    /// The layers of a node and of its ancestors, sorted.
    [[nodiscard]] std::vector<int> layersOf(int node) const;
    /// The nodes of the pose's scene, shown or not, parents before children.
    [[nodiscard]] const std::vector<int> &sceneNodes() const { return m_sceneNodes; }
    /// Those of them that hold a light.
    [[nodiscard]] const std::vector<int> &lightNodes() const { return m_lightNodes; }
    /// As Viewpoint::ofCamera().
    [[nodiscard]] std::optional<Viewpoint> viewpointOfCamera(int camera = -1) const;

private:
    void noteEdits(const Animation &animation);
    void listScene();
    void place(int node);
    void addSkinnedNodes(std::vector<int> &moved) const;

    std::shared_ptr<const Asset> m_asset;
    Pose m_pose;
    Changes m_edits;
    Revision m_revision = 0;
    std::deque<Changes> m_journal; ///< The last is the newest.

    std::vector<int> m_parents;
    std::vector<int> m_order;        ///< All nodes, each followed by its descendants.
    std::vector<int> m_ranks;        ///< Each node's place in that order.
    std::vector<int> m_subtreeSizes; ///< With the node itself.
    std::multimap<int, int> m_skinsOfJoints;
    std::vector<std::vector<int>> m_nodesOfSkins;

    std::vector<int> m_sceneNodes;
    std::vector<int> m_lightNodes;
    std::vector<int> m_cameraNodes;
    std::vector<bool> m_inScene;
    std::vector<bool> m_visible; ///< With all its ancestors.
    std::vector<bool> m_shown;
    mutable WorldState m_world;
    mutable bool m_shownNodesAreStale = true;
};

} // namespace Vitrine
