#pragma once

#include "passes/shadows/DepthMaps.h"
#include "resources/EnvironmentLight.h"

#include <Qt3DCore/QBuffer>

#include <QPointer>

#include <Render/ShownAsset.h>

namespace Vitrine {

/// All that lights a scene, as uniforms for the framegraph's stages and as the stages that draw its depth maps. It
/// follows the entities as they move.
class Lighting : public QObject {
public:
    /// The depth maps are drawn by a new branch of `graph`, which must outlive this.
    explicit Lighting(Branch::Node *graph);

    /// Every one is there from the start.
    [[nodiscard]] const Parameters &parameters() const { return m_parameters; }
    [[nodiscard]] Diagnostics diagnostics() const;

    /// `irradiance` is a file that stands in for the diffuse light of the look's environment, or empty.
    void setScene(const Look &look, const QUrl &irradiance, const SceneNeeds &needs, RenderScene &scene);
    /// Places the lamps and the ground, and has the depth maps drawn again.
    void place();
    /// Says whether the next frame draws. If all that casts is in the entities, their maps serve until one changes.
    void setDrawing(bool on, bool onlyEntitiesCast);

private:
    /// The bounds of an asset at rest. The ground stays under them while an animation jumps.
    struct RestingPlace {
        std::weak_ptr<const Asset> asset;
        int scene = 0;
        glm::dmat4 root{1};
        Bounds bounds;

        const Bounds &of(const AssetEntity &entity);
    };

    void follow(AssetEntity *entity);
    [[nodiscard]] ShadowPlan placeShadows(std::vector<Lamp> &lamps, const QList<AssetEntity *> &entities);
    [[nodiscard]] Ground placeGround(const QList<AssetEntity *> &entities);

    Parameters m_parameters;
    EnvironmentLight m_environment;
    DepthMaps *m_maps;
    Qt3DCore::QBuffer *m_lamps;
    Look m_look;
    SceneNeeds m_needs;
    Bounds m_ownCasters; ///< Of the program's entities.
    QList<QPointer<AssetEntity>> m_entities;
    std::vector<RestingPlace> m_restingPlaces; ///< One an entity.
    bool m_drawing = true;
    bool m_mapsAreStale = true;
    Diagnostics m_diagnostics;
};

} // namespace Vitrine
