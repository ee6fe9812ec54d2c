#include "ShadowPlan.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace Vitrine {
namespace {

/// Room at the edge of a map for the filter.
constexpr double margin = 1.05;
/// A wider view spends most of its texels on its edges.
const double widestHalfAngle = glm::radians(65.0);

glm::dmat4 lookAlong(const glm::dvec3 &from, const glm::dvec3 &axis) {
    const glm::dvec3 up = std::abs(axis.y) < 0.99 ? glm::dvec3(0, 1, 0) : glm::dvec3(0, 0, 1);
    return glm::lookAt(glm::dvec3(0), axis, up) * glm::translate(glm::dmat4(1), -from);
}

double radiusOf(const Bounds &casters) {
    return casters.radius() > 0 ? casters.radius() : 1;
}

std::vector<glm::dmat4> lampViews(const Lamp &lamp, const Bounds &casters) {
    if (lamp.light.type == Light::Type::Directional)
        return {distantShadow(lamp.axis, casters)};

    const double radius = radiusOf(casters);
    const glm::dvec3 toCasters = casters.center() - lamp.position;
    const double distance = glm::length(toCasters);
    const auto view = [&](const glm::dvec3 &axis, double halfAngle) {
        const double own = lamp.light.shadow ? lamp.light.shadow->nearPlane : 0;
        const double nearest = std::max({distance - margin * radius, 0.003 * radius, std::min(own, distance + radius)});
        const double fov = 2 * std::atan(std::tan(halfAngle) * margin);
        return glm::perspective(fov, 1.0, nearest, distance + margin * radius) * lookAlong(lamp.position, axis);
    };

    const double everywhere = glm::pi<double>();
    const double casterAngle = distance > radius ? std::asin(radius / distance) : everywhere;
    const double coneAngle =
        lamp.light.type == Light::Type::Spot ? std::max(lamp.light.outerConeAngle, 0.001F) : everywhere;
    if (std::min(casterAngle, coneAngle) <= widestHalfAngle)
        return {casterAngle < coneAngle ? view(toCasters / distance, casterAngle) : view(lamp.axis, coneAngle)};

    std::vector<glm::dmat4> faces;
    for (int face = 0; face < 6; ++face) {
        glm::dvec3 axis(0);
        axis[face / 2] = face % 2 == 0 ? 1 : -1;
        faces.push_back(view(axis, glm::quarter_pi<double>()));
    }
    return faces;
}

double strength(const Lamp &lamp, const Bounds &casters) {
    const double brightness =
        lamp.light.intensity * std::max({lamp.light.color.r, lamp.light.color.g, lamp.light.color.b});
    if (lamp.light.type == Light::Type::Directional)
        return brightness;
    return brightness / std::pow(std::max(glm::distance(lamp.position, casters.center()), radiusOf(casters)), 2);
}

} // namespace

ShadowPlan planShadows(std::vector<Lamp> &lamps, const Bounds &casters, bool byDefault) {
    std::ranges::stable_sort(lamps, std::greater(), [&](const Lamp &lamp) { return strength(lamp, casters); });
    ShadowPlan plan;
    for (Lamp &lamp : lamps) {
        const std::optional<LightShadow> &own = lamp.light.shadow;
        if (!(own ? own->casts : byDefault))
            continue;
        const std::vector<glm::dmat4> views = lampViews(lamp, casters);
        if (plan.views.size() + views.size() > maxShadowMaps) {
            ++plan.lampsLeftOut;
            continue;
        }
        lamp.firstShadowMap = int(plan.views.size());
        lamp.shadowMapCount = int(views.size());
        plan.views.insert(plan.views.end(), views.begin(), views.end());
        plan.filters.resize(plan.views.size(), own ? glm::vec2(own->soft ? 3 : 0.5, own->bias) : glm::vec2(1.5, 0));
        if (own)
            plan.mapSide = std::max({plan.mapSide, own->mapSize.x, own->mapSize.y, 16});
    }
    return plan;
}

glm::dmat4 distantShadow(const glm::dvec3 &axis, const Bounds &casters) {
    const double reach = margin * radiusOf(casters);
    return glm::ortho(-reach, reach, -reach, reach, -reach, reach) * lookAlong(casters.center(), axis);
}

Ground::Ground(const Bounds &scene) {
    if (scene.radius() == 0)
        return;
    const glm::dvec3 size = scene.max - scene.min;
    const double width = std::max({size.x, size.z, 0.1 * size.y});
    // A flat underside must not be cut off by the near plane.
    const double gap = 0.001 * scene.radius();
    center = {scene.center().x, scene.min.y - gap, scene.center().z};
    halfSide = 0.8 * width + 0.7 * std::min(size.y, 1.5 * width);
    height = size.y + 2 * gap;
}

glm::dmat4 Ground::view(bool fromAbove) const {
    const double depthScale = (fromAbove ? -2 : 2) / height;
    const glm::dmat4 toClip({1 / halfSide, 0, 0, 0}, {0, 0, depthScale, 0}, {0, 1 / halfSide, 0, 0}, {0, 0, 0, 1});
    return glm::translate(toClip, -center - glm::dvec3(0, height / 2, 0));
}

} // namespace Vitrine
