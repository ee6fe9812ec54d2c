#pragma once

#include "materials/MaterialBindings.h"

#include <Scene/DrawGroup.h>

#include <Qt3DCore/QEntity>

namespace Vitrine {

/// What a batch is made from. All of it outlives the batch.
struct BatchSource {
    const DrawGroup &group;
    DrawGroup::Side side;
    DrawOptions options;
    MaterialBindings &materials;
    RenderContext &context;

    [[nodiscard]] MaterialBinding &binding() const { return materials.binding(group.material, options); }
    /// A member's geometry, with all that the material needs.
    [[nodiscard]] const Geometry &geometry(size_t member = 0) const {
        return binding().completed(*group.members[member].geometry);
    }
    /// With the defines that tell core/default.vert which of the inputs the geometry has.
    [[nodiscard]] DrawVariant variant(const Geometry &drawn, const std::vector<VertexInput> &inputs) const;
};

/// One draw call: the placements of a group that are on one side.
class Batch : public Qt3DCore::QEntity {
public:
    /// Sends the group's present state to the device.
    virtual void upload() = 0;
    [[nodiscard]] bool isSorted() const { return m_sorted; }

protected:
    explicit Batch(const BatchSource &source);

    /// Gives Qt3D what it sorts and culls by; `bounds` are in this entity's space.
    void setDrawBounds(Qt3DRender::QGeometryRenderer *renderer, Bounds bounds) const;

    const DrawGroup &m_group;
    DrawGroup::Side m_side;

private:
    bool m_sorted;
};

/// `NORMAL` for `vertexNormal` and so on; empty for a name that core/default.vert does not know.
[[nodiscard]] QByteArray defineSuffix(const QString &inputName);

/// Draws any number of placements, and skins and morphs in the default vertex shader.
[[nodiscard]] Batch *makeInstancedBatch(const BatchSource &source);
/// Draws many geometries from one buffer. Each vertex reads its own geometry's matrix.
[[nodiscard]] Batch *makeMergedBatch(const BatchSource &source);
/// Draws one placement through the entity's transform, and skins and morphs on the CPU.
[[nodiscard]] Batch *makeBakedBatch(const BatchSource &source);

/// Whether the default vertex shader can deform the geometry.
[[nodiscard]] bool deformsOnDevice(const Geometry &geometry);

} // namespace Vitrine
