#include "Conversion.h"

#include <Vitrine/Viewpoint.h>

#include <numbers>

namespace Vitrine {
namespace {

/// assimp's cameras and lights have a place and a direction inside their node; ours look down their node's -Z.
int addHolder(Asset &asset, int parent, const QString &name, const glm::dvec3 &position, const glm::dvec3 &direction,
              const glm::dvec3 &up) {
    Transform transform{position, Viewpoint::lookingAt({0, 0, 0}, direction).rotation};
    if (glm::length(glm::cross(direction, up)) > 1e-9)
        transform.rotation = glm::quatLookAt(glm::normalize(direction), glm::normalize(up));
    asset.nodes[parent].children.push_back(int(asset.nodes.size()));
    asset.nodes.push_back({name, transform});
    return int(asset.nodes.size()) - 1;
}

/// The clip planes are left to be fitted, since assimp does not scale them with the scene.
void addCamera(Asset &asset, int parent, const aiCamera &source) {
    constexpr double usualAspectRatio = 4.0 / 3;
    Camera camera{toQt(source.mName)};
    camera.aspectRatio = source.mAspect > 0 && std::isfinite(source.mAspect) ? source.mAspect : 0;
    // The documentation speaks of half the angle, but the readers give all of it.
    // Collada's orthographic and nameless cameras come with an angle of a degree or two, which nobody meant.
    constexpr float narrowest = 0.06F;
    if (source.mHorizontalFOV > narrowest && source.mHorizontalFOV < std::numbers::pi) {
        camera.verticalFov = 2 * std::atan(std::tan(source.mHorizontalFOV / 2) /
                                           (camera.aspectRatio > 0 ? camera.aspectRatio : usualAspectRatio));
    }
    const int holder =
        addHolder(asset, parent, camera.name, toGlm(source.mPosition), toGlm(source.mLookAt), toGlm(source.mUp));
    asset.nodes[holder].camera = int(asset.cameras.size());
    asset.cameras.push_back(camera);
}

void addLight(Asset &asset, int parent, const aiLight &source) {
    constexpr float widestCone = std::numbers::pi_v<float> / 2;
    const glm::vec3 color =
        glm::max(glm::vec3(source.mColorDiffuse.r, source.mColorDiffuse.g, source.mColorDiffuse.b), 0.0F);
    const float brightest = std::max({color.r, color.g, color.b});
    if (source.mType == aiLightSource_AMBIENT || !(brightest > 0) || !std::isfinite(brightest))
        return;
    Light light{toQt(source.mName), Light::Type::Point, color / brightest, std::min(brightest, 1.0F)};
    if (source.mType == aiLightSource_DIRECTIONAL) {
        light.type = Light::Type::Directional;
    } else if (source.mType == aiLightSource_SPOT && source.mAngleOuterCone > 0) {
        light.type = Light::Type::Spot;
        light.outerConeAngle = std::min(source.mAngleOuterCone / 2, widestCone);
        light.innerConeAngle = std::clamp(source.mAngleInnerCone / 2, 0.0F, 0.99F * light.outerConeAngle);
    }
    const int holder = addHolder(asset, parent, light.name, toGlm(source.mPosition), toGlm(source.mDirection), {});
    asset.nodes[holder].light = int(asset.lights.size());
    asset.lights.push_back(light);
}

/// These formats have no common unit of light, so all lights together give the middle of the model about 1 lux.
void balanceLights(Asset &asset) {
    const Pose pose(asset);
    const WorldState world(asset, pose);
    const glm::dvec3 middle = sceneBounds(asset, pose, world).center();
    for (size_t node = 0; node < asset.nodes.size(); ++node) {
        if (asset.nodes[node].light < 0)
            continue;
        Light &light = asset.lights[asset.nodes[node].light];
        const glm::dvec3 way = glm::dvec3(world.matrices[node][3]) - middle;
        light.intensity *=
            float((light.type == Light::Type::Directional ? 1 : glm::dot(way, way)) / double(asset.lights.size()));
    }
}

/// Whether a model that is there lies wholly outside the first camera's view, in a picture of any usual shape.
bool looksAway(const Asset &asset) {
    const Pose pose(asset);
    const WorldState world(asset, pose);
    const Bounds bounds = sceneBounds(asset, pose, world);
    const std::optional<Viewpoint> view = Viewpoint::ofCamera(asset, pose, world);
    if (!view || bounds.empty() || glm::distance(view->position, bounds.center()) <= bounds.radius())
        return false;
    const glm::dvec3 way = bounds.center() - view->position;
    const double angle = std::acos(glm::dot(view->forward(), glm::normalize(way)));
    return angle - std::asin(bounds.radius() / glm::length(way)) > view->lens.verticalFov;
}

} // namespace

void convertCamerasAndLights(Conversion &conversion, const NodeTable &nodes) {
    const aiScene &scene = conversion.scene;
    for (const aiCamera *camera : listOf(scene.mCameras, scene.mNumCameras)) {
        if (camera && nodes.byName.contains(toQt(camera->mName)))
            addCamera(conversion.asset, nodes.byName[toQt(camera->mName)], *camera);
    }
    // assimp misplaces the cameras of several formats, and the first one is the default view.
    if (looksAway(conversion.asset)) {
        conversion.warnings << "the cameras are left out: as assimp reads the first, it looks away from the model";
        conversion.asset.cameras.clear();
        for (Node &node : conversion.asset.nodes)
            node.camera = -1;
    }
    for (const aiLight *light : listOf(scene.mLights, scene.mNumLights)) {
        if (light && nodes.byName.contains(toQt(light->mName)))
            addLight(conversion.asset, nodes.byName[toQt(light->mName)], *light);
    }
    if (!conversion.asset.lights.empty())
        balanceLights(conversion.asset);
}

} // namespace Vitrine
