#pragma once

#include <Scene/DrawGroup.h>

#include <functional>
#include <list>

namespace Vitrine {

/// Shares a model's meshes out among as few draw calls as its materials allow, and keeps them up with its pose.
/// A material's groups are made when it is first seen. Moving a node then touches that node's members alone.
class VITRINE_API DrawGroups {
public:
    /// What the renderer needs for a material.
    struct Needs {
        bool ownMatrix = false; ///< Its shaders can neither instance nor deform.
        bool sorted = false;    ///< It is drawn back to front.
        bool unwelds = false;   ///< It gives each corner a vertex of its own.
    };
    struct Renderer {
        std::function<Needs(int material)> needsOf;
        std::function<bool(const Geometry &)> canDeform;
        bool tracesShapes = true; ///< The meshes that stand for shapes are left out.
        bool merges = true;       ///< It can draw a `Merged` group.
    };
    struct Update {
        std::list<DrawGroup> dropped;
        std::vector<const DrawGroup *> touched; ///< New or changed.
    };

    /// A scene with fewer geometries is drawn unmerged, which keeps the order of coinciding surfaces.
    static constexpr size_t manyGeometries = 256;
    /// A renderer's cost grows with the square of its calls, so further transparent members share calls unsorted.
    static constexpr size_t maxSorted = 4000;

    /// The model and its bounds must outlive this.
    DrawGroups(const Model &model, ModelBounds &bounds, Renderer renderer);

    /// The next update() makes the material's groups again.
    void regroup(int material) { m_stale.push_back(material); }
    /// Catches up with the model. `toSpace` leads from its world to the space that it is drawn in.
    [[nodiscard]] Update update(const glm::dmat4 &toSpace);
    /// Whether there have been more transparent members than maxSorted.
    [[nodiscard]] bool hasLeftUnsorted() const { return m_leftUnsorted; }

private:
    struct Bucket {
        std::vector<DrawMember> members;
        std::list<DrawGroup> groups;
        size_t sortedGroups = 0;
    };
    struct Slot {
        DrawGroup *group;
        size_t member;
    };

    void sortIntoBuckets(Update &update);
    void drop(Bucket &bucket, Update &update);
    void group(int material, Bucket &bucket);
    void groupShared(int material, const std::vector<DrawMember> &members, Bucket &bucket) const;
    void place(const Slot &slot, Update &update);

    const Model &m_model;
    ModelBounds &m_bounds;
    Renderer m_renderer;
    Model::Revision m_revision = 0;
    glm::dmat4 m_toSpace{1};
    std::map<int, Bucket> m_buckets;        ///< By material.
    std::vector<std::vector<Slot>> m_slots; ///< By node.
    std::vector<int> m_stale;
    size_t m_sortedGroups = 0;
    bool m_merges = false;
    bool m_leftUnsorted = false;
};

} // namespace Vitrine
