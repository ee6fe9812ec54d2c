#pragma once

#include "Batch.h"

#include <Scene/DrawGroups.h>

#include <unordered_map>

namespace Vitrine {

/// Draws a model's meshes with one set of options: a batch for each side that each of its groups shows.
class MeshDrawer {
public:
    /// All that is given outlives this.
    MeshDrawer(const Model &model, ModelBounds &bounds, MaterialBindings &materials, RenderContext &context,
               const DrawOptions &options, Qt3DCore::QEntity *parent);
    ~MeshDrawer();
    Q_DISABLE_COPY_MOVE(MeshDrawer)

    /// The next update makes the material's batches again.
    void rebind(int material) { m_groups.regroup(material); }
    /// `toEntity` leads from the model's world to the parent's space.
    void update(const glm::dmat4 &toEntity);

    /// Adds those that are drawn back to front.
    void listSortedBatches(std::vector<Qt3DCore::QEntity *> &batches) const;

private:
    [[nodiscard]] Batch *makeBatch(const DrawGroup &group, DrawGroup::Side side);

    MaterialBindings &m_materials;
    RenderContext &m_context;
    DrawOptions m_options;
    Qt3DCore::QEntity *m_parent;
    DrawGroups m_groups;
    std::unordered_map<const DrawGroup *, std::array<Batch *, 2>> m_batches; ///< By side.
};

} // namespace Vitrine
