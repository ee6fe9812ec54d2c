#pragma once

#include "PoseEditor.h"

#include <Qt3DCore/QSkeleton>
#include <Qt3DCore/QTransform>

#include <QPointer>
#include <QSet>

namespace Vitrine {

class Part;

/// Entities that stand for an asset's nodes. They draw nothing: what is done to them goes into the pose, and they
/// follow the pose. A node gets one, with its ancestors, when it is first asked for.
class NodeProxies {
public:
    /// `root` must stand in the AssetEntity's space.
    NodeProxies(PoseEditor &editor, Qt3DCore::QEntity *root);

    /// A QCamera if the node holds a camera. It has a QTransform, and a MorphController if its mesh has morph targets.
    [[nodiscard]] Qt3DCore::QEntity *entity(int node);
    /// Null if it has not been asked for.
    [[nodiscard]] Qt3DCore::QEntity *madeEntity(int node) const { return m_entities[node]; }
    /// With no parent. Its joints are linked to their nodes as the entities' transforms are.
    [[nodiscard]] Qt3DCore::QSkeleton *makeSkeleton(int index);
    /// Looks for materials that the program has put on the entities, or taken off.
    void takeMaterials() const;
    /// Gives the program's own nodes below these entities another parent.
    void reparentProgramNodes(Qt3DCore::QNode *parent);

private:
    [[nodiscard]] Qt3DCore::QEntity *makeEntity(int node);
    [[nodiscard]] Qt3DCore::QEntity *makeAnchor(int rootNode);

    PoseEditor &m_editor;
    Qt3DCore::QEntity *m_root;
    std::vector<QPointer<Qt3DCore::QEntity>> m_entities;
    QList<QPointer<Part>> m_parts;
    QSet<Qt3DCore::QNodeId> m_own;
};

/// The number of morph targets of a node's mesh.
[[nodiscard]] int morphTargetCount(const Asset &asset, const Node &node);

} // namespace Vitrine
