#pragma once

#include "Materials.h"

#include <Scene/DrawGroups.h>

#include <QDeadlineTimer>

#include <deque>

namespace Vitrine::Quick3D {

class InstanceTable;

/// The Models that draw an asset. Qt takes long over each, so nodes that share a mesh are instances of one.
class Draws {
public:
    /// The Models become children of `root`, which is the asset's world.
    Draws(LoadedAsset &loaded, Materials &materials, ObjectFactory &factory, QQuick3DObject *root);

    /// Catches up with the model, for as long as it may. Returns the share of the work that is done.
    double update(const QDeadlineTimer &deadline = QDeadlineTimer::Forever);
    void setShadows(bool casts, bool receives);

private:
    /// One side of a group.
    struct Draw {
        std::vector<QQuick3DObject *> models; ///< One for each pass.
        const MeshBuffers *mesh = nullptr;
        QQuick3DGeometry *geometry = nullptr;
        InstanceTable *instances = nullptr;
        std::vector<float> morphWeights;
    };

    void refresh(const DrawGroup &group, DrawGroup::Side side, Draw &draw);
    void create(const DrawGroup &group, DrawGroup::Side side, Draw &draw);
    void place(const DrawGroup &group, DrawGroup::Side side, Draw &draw);
    [[nodiscard]] QQuick3DObject *posedSkin(const DrawGroup &group);
    void applyShadows(QQuick3DObject &model, int material) const;

    LoadedAsset &m_loaded;
    Materials &m_materials;
    ObjectFactory &m_factory;
    QQuick3DObject *m_root;
    ModelBounds m_bounds;
    DrawGroups m_groups;
    std::deque<const DrawGroup *> m_waiting;
    size_t m_touched = 0;
    std::map<const DrawGroup *, std::array<Draw, 2>> m_draws;
    std::map<std::pair<const MeshBuffers *, DrawGroup::Side>, QQuick3DGeometry *> m_geometries;
    std::map<int, QQuick3DObject *> m_skins;
    bool m_castsShadows = true;
    bool m_receivesShadows = true;
};

} // namespace Vitrine::Quick3D
