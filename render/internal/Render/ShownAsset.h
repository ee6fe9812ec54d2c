#pragma once

#include <Render/DrawOptions.h>
#include <Render/RenderScene.h>
#include <Render/SceneNeeds.h>
#include <Scene/ModelBounds.h>
#include <Vitrine/AssetEntity.h>

#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QMaterial>

#include <set>

namespace Vitrine {

/// The inside of an AssetEntity: its model, the device's copy of it, and a set of draw calls for each kind of view.
class VITRINE_API ShownAsset {
public:
    [[nodiscard]] static ShownAsset &of(const AssetEntity &entity) { return *entity.d; }

    explicit ShownAsset(AssetEntity &entity);
    ~ShownAsset();
    Q_DISABLE_COPY_MOVE(ShownAsset)

    [[nodiscard]] AssetEntity &entity() const { return m_entity; }
    [[nodiscard]] RenderScene &scene() const { return m_link.scene(); }
    /// Edit it, and then commit(). Both of these are replaced with the asset.
    [[nodiscard]] Model &model() const;
    [[nodiscard]] ModelBounds &bounds() const;
    /// Draws the edits, and emits the entity's poseChanged().
    void commit();

    /// From the model's world to Qt3D's.
    [[nodiscard]] glm::dmat4 toScene() const;
    /// What draws the nodes on one of the asset's layers has this component.
    [[nodiscard]] Qt3DRender::QLayer *layer(int index) const;
    /// A component with no parent, for Qt3D to pick a geometry by. One of the asset's own shares its buffers.
    [[nodiscard]] Qt3DRender::QGeometryRenderer *makePickShape(const Geometry &geometry, bool isOwn) const;

    /// The index by which Pose::Override names a program's own material.
    [[nodiscard]] int addMaterial(Qt3DRender::QMaterial *material);
    /// A component with no parent that draws nothing, and has a custom material's properties. Null for any other.
    [[nodiscard]] Qt3DRender::QMaterial *makeStandIn(int material) const;
    /// The nodes that have a reflection plane.
    [[nodiscard]] const std::vector<int> &mirrorNodes() const;
    /// That of one of them, in Qt3D's world.
    [[nodiscard]] glm::dvec4 reflectionPlane(int node) const;
    /// See AssetEntity::setShaderTime().
    [[nodiscard]] std::optional<double> shaderTime() const { return m_shaderTime; }

    [[nodiscard]] SceneNeeds needs() const;
    /// Keeps a set of draw calls for each of these, and no others.
    void drawWith(const std::set<DrawOptions> &wanted);
    /// The layer that all the calls of each set have.
    [[nodiscard]] std::map<DrawOptions, Qt3DRender::QLayer *> callLayers() const;
    /// Adds those of one set that are drawn back to front.
    void listSortedCalls(const DrawOptions &options, std::vector<Qt3DCore::QEntity *> &calls) const;

private:
    /// Once the entity is in a tree that a SceneHost does not draw, Qt3D needs vertices of its own.
    void secureBuffers();
    friend class AssetEntity;
    struct Content;

    void show(std::shared_ptr<const Asset> asset, std::optional<Pose> pose);
    void draw();
    [[nodiscard]] glm::dmat4 toEntity() const;

    AssetEntity &m_entity;
    glm::dvec3 m_origin{0};
    std::optional<double> m_shaderTime;
    std::unique_ptr<Content> m_content;
    SceneLink m_link;
};

} // namespace Vitrine
