#pragma once

#include "resources/GeometryUpload.h"

#include <Qt3DCore/QEntity>

namespace Vitrine {

/// What one draw call shows in the present pose. Matrices lead into the AssetEntity's space.
struct BatchContent {
    std::vector<glm::dmat4> placements; ///< One identity for a skinned geometry.
    std::vector<float> morphWeights;
    std::vector<glm::dmat4> joints;

    bool operator==(const BatchContent &) const = default;
};

/// What a batch is made from. All of it outlives the batch.
struct BatchSource {
    const Geometry &geometry;
    MaterialBinding &binding;
    RenderContext &context;
    BufferCache &buffers;
    /// Gives the material of a variant: a shared one, or a new one that the batch may add parameters to.
    std::function<Qt3DRender::QMaterial *(const DrawVariant &variant, bool shared)> material;
    bool mirrored;
    bool skinned;
    int order; ///< Settles which of two coinciding surfaces is drawn last, so that pictures repeat.
};

/// One draw call of one geometry.
class Batch : public Qt3DCore::QEntity {
public:
    void show(BatchContent content);
    /// Holds all that is drawn, and is not tight.
    [[nodiscard]] const Bounds &bounds() const { return m_bounds; }

protected:
    explicit Batch(const BatchSource &source);

    /// Sends `content` to the device, and returns its bounds. `previous` is empty the first time.
    virtual Bounds upload(const BatchContent &content, const BatchContent &previous) = 0;
    /// Gives Qt3D what it sorts and culls by; `bounds` are in this entity's space.
    void setDrawBounds(Qt3DRender::QGeometryRenderer *renderer, Bounds bounds) const;

    const Geometry &m_geometry;

private:
    BatchContent m_content;
    Bounds m_bounds;
    bool m_sorted;
    int m_order;
};

/// The defines that tell core/default.vert which of the inputs the geometry has.
[[nodiscard]] DrawVariant drawVariant(const BatchSource &source, const std::vector<VertexInput> &inputs);
/// `NORMAL` for `vertexNormal` and so on; empty for a name that core/default.vert does not know.
[[nodiscard]] QByteArray defineSuffix(const QString &inputName);

/// Draws any number of placements, and skins and morphs in the default vertex shader.
[[nodiscard]] Batch *makeInstancedBatch(const BatchSource &source);
/// Draws one placement through the entity's transform, and skins and morphs on the CPU.
[[nodiscard]] Batch *makeBakedBatch(const BatchSource &source);
/// Whether the default vertex shader can deform the geometry.
[[nodiscard]] bool deformsOnDevice(const Geometry &geometry);

} // namespace Vitrine
