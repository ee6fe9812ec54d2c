#include "Lighting.h"

#include "materials/debug/Section.h"

#include <Render/NodeTree.h>
#include <Vitrine/QtMath.h>

#include <Qt3DCore/QTransform>

namespace Vitrine {
namespace {

/// The members that lamps, shadows and the section depend on.
auto placementOf(const Look &look) {
    return std::tuple(look.shadows, look.groundShadow, look.sectionNormal, look.sectionOffset);
}

glm::dmat4 assetToScene(const AssetEntity &entity) {
    return ShownAsset::of(entity).toScene();
}

Bounds boundsOfOwnMeshes(RenderScene &scene) {
    // A full-screen triangle, such as a sky's, claims bounds that are larger.
    constexpr double largestRadius = 1e12;
    Bounds all;
    for (const Qt3DCore::QEntity *entity : scene.watcher().entities()) {
        const auto *material = componentOf<Qt3DRender::QMaterial>(entity);
        if (!material || !material->effect() || !isEnabledInTree(entity))
            continue;
        if (const Bounds box = meshBoundsOf(entity); box.radius() < largestRadius)
            all.add(box.transformed(worldMatrixOf(entity)));
    }
    return all;
}

} // namespace

Lighting::Lighting(Branch::Node *graph)
    : m_parameters(graph), m_environment(m_parameters), m_maps(new DepthMaps(m_parameters, graph)),
      m_lamps(new Qt3DCore::QBuffer(graph)) {
    m_parameters.set("LampBlock", m_lamps);
    for (const char *name : {"shadowSoftness", "shadowStrength", "groundSquare", "groundHeightRange"})
        m_parameters.set(name, QVariant());
    place();
}

Diagnostics Lighting::diagnostics() const {
    Diagnostics all = m_environment.diagnostics();
    all.insert(all.end(), m_diagnostics.begin(), m_diagnostics.end());
    return all;
}

void Lighting::setScene(const Look &look, const QUrl &irradiance, const SceneNeeds &needs, RenderScene &scene) {
    QList<AssetEntity *> entities;
    for (const ShownAsset *asset : scene.assets())
        entities << &asset->entity();
    const glm::vec3 dominantLight = m_environment.towardsDominantLight();
    m_environment.update(look, irradiance, needs.environment || look.shadows, scene.top());
    m_parameters.set("shadowSoftness", toUniform(std::clamp(look.shadowSoftness, 0.0, 100.0)));
    m_parameters.set("shadowStrength", toUniform(std::clamp(look.shadowStrength, 0.0, 1.0)));
    // Only PBR materials show shadows, so other entities need no room in the maps unless some have one.
    const Bounds own =
        needs.looseMaterials && (look.shadows || needs.lampShadows) ? boundsOfOwnMeshes(scene) : Bounds();
    const bool same = placementOf(look) == placementOf(m_look) && needs == m_needs && own.min == m_ownCasters.min &&
                      own.max == m_ownCasters.max &&
                      std::ranges::equal(entities, m_entities, {}, {}, &QPointer<AssetEntity>::data) &&
                      dominantLight == m_environment.towardsDominantLight();
    m_look = look;
    m_needs = needs;
    m_ownCasters = own;
    m_entities = {entities.begin(), entities.end()};
    for (AssetEntity *entity : entities)
        follow(entity);
    if (!same)
        place();
}

void Lighting::setDrawing(bool on, bool onlyEntitiesCast) {
    m_drawing = on;
    m_maps->setEnabled(on && !m_maps->isEmpty() && (m_mapsAreStale || !onlyEntitiesCast));
    m_mapsAreStale &= !on;
}

void Lighting::follow(AssetEntity *entity) {
    connect(entity, &AssetEntity::poseChanged, this, &Lighting::place, Qt::UniqueConnection);
    connect(entity, &AssetEntity::parentChanged, this, &Lighting::place, Qt::UniqueConnection);
    for (const Qt3DCore::QEntity *above = entity; above; above = above->parentEntity()) {
        connect(above, &Qt3DCore::QEntity::enabledChanged, this, &Lighting::place, Qt::UniqueConnection);
        for (const auto *transform : above->componentsOfType<Qt3DCore::QTransform>())
            connect(transform, &Qt3DCore::QTransform::matrixChanged, this, &Lighting::place, Qt::UniqueConnection);
    }
}

void Lighting::place() {
    QList<AssetEntity *> entities;
    for (AssetEntity *entity : std::as_const(m_entities)) {
        if (entity && isEnabledInTree(entity) && !entity->asset()->nodes.empty())
            entities << entity;
    }
    m_diagnostics.clear();
    std::vector<Lamp> lamps;
    for (const AssetEntity *entity : std::as_const(entities)) {
        if (!addLamps(ShownAsset::of(*entity).model(), assetToScene(*entity), lamps) && m_diagnostics.empty())
            m_diagnostics.push_back({Severity::Warning,
                                     {entity->asset()->path},
                                     QString("only the first %1 lights of the scene are drawn").arg(maxLamps)});
    }
    m_maps->setShadows(placeShadows(lamps, entities), m_needs.looseMaterials || m_needs.lampShadows || m_look.shadows);
    m_lamps->setData(lampBlock(lamps));
    m_maps->setGround(m_look.groundShadow ? std::optional(placeGround(entities)) : std::nullopt);

    const glm::dmat4 toScene = entities.empty() ? glm::dmat4(1) : assetToScene(*entities.front());
    m_parameters.set("sectionPlaneEquation", toUniform(sectionPlaneEquation(m_look, toScene)));

    m_mapsAreStale = true;
    m_maps->setEnabled(m_drawing && !m_maps->isEmpty());
}

ShadowPlan Lighting::placeShadows(std::vector<Lamp> &lamps, const QList<AssetEntity *> &entities) {
    ShadowPlan plan;
    const bool fromEnvironment = m_look.shadows && lamps.empty();
    if (m_look.shadows || m_needs.lampShadows) {
        Bounds casters = m_ownCasters;
        for (const AssetEntity *entity : entities)
            casters.add(entity->roughBounds().transformed(assetToScene(*entity)));
        plan = fromEnvironment ? ShadowPlan{{distantShadow(-m_environment.towardsDominantLight(), casters)}}
                               : planShadows(lamps, casters, m_look.shadows);
    }
    if (plan.lampsLeftOut > 0) {
        const auto file =
            std::ranges::find_if(entities, [](const AssetEntity *one) { return !one->asset()->path.isEmpty(); });
        m_diagnostics.push_back({Severity::Warning,
                                 {file == entities.end() ? "Vitrine" : (*file)->asset()->path},
                                 QString("the weakest lights cast no shadow, as there are only %1 shadow maps; a light "
                                         "takes one, or six if it stands among the things that it lights")
                                     .arg(maxShadowMaps)});
    }
    QVariantList matrices(maxShadowMaps, QMatrix4x4());
    std::ranges::transform(plan.views, matrices.begin(), [](const glm::dmat4 &view) { return toQt(view); });
    QVariantList filters(maxShadowMaps, toUniform(glm::vec2(0)));
    std::ranges::transform(plan.filters, filters.begin(), toUniform);
    m_parameters.set("shadowMatrices[0]", matrices);
    m_parameters.set("shadowFilters[0]", filters);
    m_parameters.set("dominantShadowMap", QVariant(fromEnvironment ? 0 : -1));
    return plan;
}

const Bounds &Lighting::RestingPlace::of(const AssetEntity &entity) {
    if (asset.lock() != entity.asset() || scene != entity.pose().scene || root != entity.pose().root) {
        const Asset &shown = *entity.asset();
        Pose rest(shown);
        rest.scene = entity.pose().scene;
        rest.root = entity.pose().root;
        *this = {entity.asset(), rest.scene, rest.root, sceneBounds(shown, rest, WorldState(shown, rest))};
    }
    return bounds;
}

Ground Lighting::placeGround(const QList<AssetEntity *> &entities) {
    Bounds scene;
    m_restingPlaces.resize(entities.size());
    for (qsizetype i = 0; i < entities.size(); ++i) {
        const AssetEntity &entity = *entities[i];
        Bounds bounds = ShownAsset::of(entity).bounds().close();
        if (!bounds.empty() && !entity.asset()->animations.empty())
            bounds.min.y = std::min(bounds.min.y, m_restingPlaces[i].of(entity).min.y);
        scene.add(bounds.transformed(assetToScene(entity)));
    }
    const Ground ground(scene);
    m_parameters.set("groundSquare", toUniform(glm::vec4(ground.center, ground.halfSide)));
    m_parameters.set("groundHeightRange", toUniform(ground.height / (2 * ground.halfSide)));
    return ground;
}

} // namespace Vitrine
