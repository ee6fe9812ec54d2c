#pragma once

#include "PickShapes.h"

#include <Vitrine/AssetCollection.h>

namespace Vitrine {

/// The named parts of the asset that an entity shows. It must not outlive that asset's time in the entity.
class NamedAsset {
public:
    /// In the order of SceneEntity's properties.
    enum Kind {
        Entities,
        Transforms,
        MorphControllers,
        Cameras,
        Lights,
        Layers,
        Materials,
        Textures,
        Meshes,
        AnimationClips,
        Skeletons,
        ReflectionPlanes,
        Placeholders,
        KindCount
    };

    NamedAsset(AssetEntity &entity, bool assignNames);
    ~NamedAsset();
    Q_DISABLE_COPY_MOVE(NamedAsset)

    void addEntries(Kind kind, std::vector<AssetCollection::Entry> &entries);
    void flush() { m_editor->flush(); }
    /// The index of the material that the object stands for, or -1.
    [[nodiscard]] int indexOfMaterial(const QObject *properties) const;
    /// Cuts the objects off from the entity, which may then show another asset or go.
    void detach() {
        m_pickShapes.reset();
        m_editor.reset();
    }
    void reparentProgramNodes(Qt3DCore::QNode *parent) { m_nodes.reparentProgramNodes(parent); }

    /// The object for an item of one of the asset's lists. `part` is a mesh's geometry.
    [[nodiscard]] Qt3DCore::QNode *object(Kind kind, int index, int part = 0);
    /// The place of a node's name among all entries of the last addEntries() for Entities, or -1.
    [[nodiscard]] qsizetype entryOfNode(int node) const { return m_entriesOfNodes[node]; }

private:
    [[nodiscard]] Qt3DCore::QNode *makeLight(int index);
    [[nodiscard]] Qt3DCore::QNode *linkLayer(int index);
    [[nodiscard]] Qt3DCore::QNode *makeMaterial(int index);
    [[nodiscard]] Qt3DCore::QNode *makeReflectionPlane(int node);
    [[nodiscard]] Qt3DCore::QNode *makeClip(int index);

    std::unique_ptr<PoseEditor> m_editor;
    QPointer<Qt3DCore::QEntity> m_root = new Qt3DCore::QEntity;
    NodeProxies m_nodes;
    std::unique_ptr<PickShapes> m_pickShapes;
    bool m_assignNames;
    std::vector<qsizetype> m_entriesOfNodes;
    std::map<std::tuple<Kind, int, int>, QPointer<Qt3DCore::QNode>> m_objects;
    QSet<int> m_hiddenLayers;
};

} // namespace Vitrine
