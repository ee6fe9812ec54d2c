#pragma once

#include <Scene/BoundsTree.h>
#include <Scene/Model.h>

#include <unordered_map>

namespace Vitrine {

/// Boxes around what a model shows, in its world. Each is worked out when it is asked for.
class VITRINE_API ModelBounds {
public:
    /// The model must outlive this.
    explicit ModelBounds(const Model &model) : m_model(model) {}

    /// Tight. After any change it measures every node again, and skins every vertex.
    [[nodiscard]] Bounds exact();
    /// Holds all that is shown. Only the nodes that have changed are measured again, and no vertex is read.
    [[nodiscard]] Bounds rough();
    /// Nearly tight. Only the nodes that have changed are measured again, and a skin by its outermost vertices.
    [[nodiscard]] Bounds close();

    /// Holds one of a node's geometries under its morph weights, in the geometry's own space.
    [[nodiscard]] Bounds morphed(int node, const Geometry &geometry);
    /// Holds the box under each of the matrices. A skinned vertex is a blend of where its joints would put it, so this
    /// serves for joints as it does for instances.
    [[nodiscard]] static Bounds under(const Bounds &box, std::span<const glm::dmat4> matrices);

private:
    struct Tracked {
        BoundsTree tree;
        Model::Revision revision = 0;
    };

    Bounds updated(Tracked &tracked, Bounds (ModelBounds::*measure)(int node));
    Bounds roughOf(int node);
    Bounds closeOf(int node);

    const Model &m_model;
    Bounds m_exact;
    Model::Revision m_exactRevision = 0;
    Tracked m_rough;
    Tracked m_close;
    std::optional<bool> m_isLarge;
    std::unordered_map<const Geometry *, std::vector<Bounds>> m_morphReaches; ///< Of each target's offsets.
    std::unordered_map<const Geometry *, Geometry> m_outlines;
};

} // namespace Vitrine
