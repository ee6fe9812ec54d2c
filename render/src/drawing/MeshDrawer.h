#pragma once

#include "Batch.h"

namespace Vitrine {

/// Draws the meshes of an asset in as few batches as its materials allow.
class MeshDrawer {
public:
    MeshDrawer(RenderContext &context, Qt3DCore::QEntity *parent);
    ~MeshDrawer();
    Q_DISABLE_COPY_MOVE(MeshDrawer)

    void update(const Frame &frame);
    /// Keeps the bindings. The next update makes the batches and their materials again.
    void dropBatches();
    /// In the AssetEntity's space; not tight.
    [[nodiscard]] const Bounds &bounds() const { return m_bounds; }
    [[nodiscard]] MaterialBinding &binding(const Pose &pose, int material) { return *bound(pose, material).binding; }

private:
    struct BoundMaterial {
        Material material;
        std::unique_ptr<Qt3DCore::QNode> owner;
        std::unique_ptr<MaterialBinding> binding;
        std::map<QByteArray, Qt3DRender::QMaterial *> shared;
    };

    struct Key {
        int mesh = 0;
        int geometry = 0;
        int material = -1;
        bool mirrored = false;
        int node = -1; ///< -1 for a batch that nodes share.
        int instance = -1;

        auto operator<=>(const Key &) const = default; // NOLINT(modernize-use-nullptr)
    };

    struct Draw {
        BatchContent content;
        int order = 0;
    };

    BoundMaterial &bound(const Pose &pose, int material);
    void updateMaterials(const Pose &pose);
    [[nodiscard]] std::map<Key, Draw> group(const Frame &frame);
    [[nodiscard]] Batch *makeBatch(const Frame &frame, const Key &key, const Draw &draw);

    RenderContext &m_context;
    Qt3DCore::QEntity *m_parent;
    BufferCache m_buffers;
    std::map<int, BoundMaterial> m_materials;
    std::map<Key, Batch *> m_batches;
    Bounds m_bounds;
};

} // namespace Vitrine
