#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Asset.h>
#include <Vitrine/InterleavedGeometry.h>

#include <QHash>

namespace Vitrine {

struct VITRINE_API Bone {
    QString name;
    int parentIndex = -1; ///< Below the bone's own index, or -1 for a root.
    glm::mat4 localTransformation{1};
    glm::mat4 offsetMatrix{1}; ///< From a vertex to the bone's space: the inverse bind matrix.
    int node = -1;             ///< Of the asset.
};

/// An asset's nodes as a flat array of bones, parents before children. After bindToSkeleton(), and in what an
/// AssetLoader loads, the BoneIndex of every vertex leads into this array.
///
///     const Skeleton skeleton(asset);
///     upload(skeleton.skinMatrices(asset.animations[0], seconds));
class VITRINE_API Skeleton {
public:
    /// An asset with no nodes has one bone, with identity matrices.
    explicit Skeleton(const Asset &asset = {});

    [[nodiscard]] const std::vector<Bone> &bones() const { return m_bones; }
    /// The first bone of that name, or -1.
    [[nodiscard]] int indexOf(const QString &name) const { return m_indices.value(name, -1); }

    /// From a vertex to world space, for each bone, under one of the asset's animations. A bone with no channel
    /// keeps its rest pose. The roots' transforms, which hold a file's unit and up axis, are included.
    [[nodiscard]] std::vector<glm::mat4> skinMatrices(const Animation &animation = {}, double seconds = 0) const;

private:
    std::vector<Bone> m_bones;
    QHash<QString, int> m_indices;
    std::vector<Transform> m_rest; ///< For each node.
};

/// The same model in the form that a simple engine draws: one skin, whose joints are the bones of its Skeleton, and
/// each geometry in one interleaved buffer, with at most four bones a vertex whose weights sum to one.
///
/// A mesh with no skin is bound to its node, and is copied for each node that shows it. Where a node would need two
/// offset matrices, or has instances, it gets further bones as children.
///
/// Every geometry gets `requiredSemantic`, with defaults for what it lacks; one float of BoneIndex and of BoneWeight is
/// appended if there is none. Left empty, the layout is position 3; then, where present, normal 3, colours 4, texture
/// coordinates 2 or 3, tangent 3 and bitangent 3; then weight 4 and index 4.
[[nodiscard]] VITRINE_API Asset bindToSkeleton(Asset asset, std::vector<VertexSemantic> requiredSemantic = {});

/// The skin matrices of the rest pose.
[[nodiscard]] VITRINE_API std::vector<glm::mat4> calculateResetPosition(const Asset &asset);

/// Of the default scene at rest.
[[nodiscard]] VITRINE_API Bounds calculateBoundingBox(const Asset &asset);
/// Of all that the animation sweeps through, measured at `samples` evenly spaced times and at its end.
[[nodiscard]] VITRINE_API Bounds calculateBoundingBox(const Asset &asset, const Animation &animation, int samples = 32);

} // namespace Vitrine
