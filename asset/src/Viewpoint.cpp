#include <Vitrine/Viewpoint.h>

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace Vitrine {
namespace {

constexpr double frameMargin = 1.1;
/// With a 24-bit depth buffer, a nearer plane than this part of the far one makes distant surfaces fight.
constexpr double smallestNearToFar = 1e-4;

/// Half the width and height of the view: at distance 1, or everywhere if it is orthographic.
glm::dvec2 halfExtent(const Camera &lens, double aspectRatio) {
    const double height = lens.orthographic ? lens.halfSize.y : std::tan(lens.verticalFov / 2);
    return {height * aspectRatio, height};
}

glm::dquat facing(const glm::dvec3 &direction, glm::dvec3 up) {
    const double length = glm::length(direction);
    if (!(length > 0))
        return {1, 0, 0, 0};
    const glm::dvec3 forward = direction / length;
    if (!(glm::length(glm::cross(forward, up)) > 1e-9 * glm::length(up)))
        up = std::abs(forward.y) > 0.5 ? glm::dvec3(0, 0, forward.y) : glm::dvec3(0, 1, 0);
    const glm::dvec3 right = glm::normalize(glm::cross(forward, up));
    return glm::quat_cast(glm::dmat3(right, glm::cross(right, forward), -forward));
}

} // namespace

Viewpoint Viewpoint::lookingAt(const glm::dvec3 &position, const glm::dvec3 &target, Camera lens) {
    return {position, facing(target - position, {0, 1, 0}), std::move(lens)};
}

Viewpoint Viewpoint::placedBy(const glm::dmat4 &matrix, Camera lens) {
    return {matrix[3], facing(-matrix[2], matrix[1]), std::move(lens)};
}

Viewpoint Viewpoint::framing(const Bounds &bounds, double aspectRatio, Camera lens) {
    Viewpoint view = lookingAt({0.6, 0.42, 1}, {0, 0, 0}, std::move(lens));
    view.frame(bounds, aspectRatio);
    return view;
}

std::optional<Viewpoint> Viewpoint::ofCamera(const Asset &asset, const Pose &pose, const WorldState &world,
                                             int camera) {
    int best = -1;
    for (const int node : asset.nodesOfScene(pose.scene)) {
        const int held = asset.nodes[node].camera;
        if (held >= 0 && (camera < 0 || held == camera) && (best < 0 || held < asset.nodes[best].camera))
            best = node;
    }
    if (best < 0)
        return std::nullopt;
    return placedBy(world.matrices[best], pose.cameras[asset.nodes[best].camera]);
}

glm::dmat4 Viewpoint::viewMatrix() const {
    return glm::translate(glm::mat4_cast(glm::inverse(rotation)), -position);
}

void Viewpoint::frame(const Bounds &bounds, double aspectRatio) {
    const Bounds box = bounds.radius() > 0 ? bounds : Bounds{bounds.center() - 1.0, bounds.center() + 1.0};
    const glm::dvec2 slope = glm::dvec2(aspectRatio, 1) * std::tan(lens.verticalFov / 2);
    double distance = 0;
    double halfHeight = 0;
    for (int i = 0; i < 8; ++i) {
        const glm::dvec3 corner = glm::inverse(rotation) * (box.corner(i) - box.center());
        const glm::dvec2 reach = glm::abs(glm::dvec2(corner)) * frameMargin;
        distance = std::max(distance, corner.z + std::max(reach.x / slope.x, reach.y / slope.y));
        halfHeight = std::max({halfHeight, reach.y, reach.x / aspectRatio});
    }
    position = box.center() - forward() * std::max(distance, frameMargin * box.radius());
    halfHeight = halfHeight > 0 ? halfHeight : box.radius();
    lens.halfSize = {halfHeight * aspectRatio, halfHeight};
}

glm::dvec2 Viewpoint::depthRange(const Bounds &bounds) const {
    if (lens.farPlane > lens.nearPlane && (lens.nearPlane > 0 || lens.orthographic))
        return {lens.nearPlane, lens.farPlane};
    const double middle = glm::dot(bounds.center() - position, forward());
    const double reach = bounds.radius() > 0 ? bounds.radius() * 1.05 : 1;
    if (lens.orthographic)
        return {middle - reach, middle + reach};
    const double farPlane = lens.farPlane > 0 ? lens.farPlane : std::max({middle + reach, reach, 2 * lens.nearPlane});
    const double closest = lens.nearPlane > 0 ? lens.nearPlane : farPlane * smallestNearToFar;
    return {std::min(std::max(closest, middle - reach), farPlane / 2), farPlane};
}

glm::dmat4 Viewpoint::projection(double aspectRatio, const glm::dvec2 &depthRange) const {
    if (fixedProjection)
        return *fixedProjection;
    const glm::dvec2 half = halfExtent(lens, aspectRatio);
    return lens.orthographic ? glm::ortho(-half.x, half.x, -half.y, half.y, depthRange.x, depthRange.y)
                             : glm::perspective(lens.verticalFov, aspectRatio, depthRange.x, depthRange.y);
}

Ray Viewpoint::rayThrough(const glm::dvec2 &point, double aspectRatio) const {
    if (fixedProjection) {
        const auto seenAt = [&, toEye = glm::inverse(*fixedProjection)](double depth) {
            const glm::dvec4 seen = toEye * glm::dvec4(2 * point.x - 1, 1 - 2 * point.y, depth, 1);
            return glm::dvec3(seen) / seen.w;
        };
        return {position + rotation * seenAt(-1), rotation * glm::normalize(seenAt(0) - seenAt(-1))};
    }
    const glm::dvec2 offset = glm::dvec2(2 * point.x - 1, 1 - 2 * point.y) * halfExtent(lens, aspectRatio);
    if (lens.orthographic)
        return {position + rotation * glm::dvec3(offset, 0), forward()};
    return {position, rotation * glm::normalize(glm::dvec3(offset, -1))};
}

std::optional<glm::dvec2> Viewpoint::project(const glm::dvec3 &point, double aspectRatio) const {
    const glm::dvec3 seen = glm::inverse(rotation) * (point - position);
    if (fixedProjection) {
        const glm::dvec4 clip = *fixedProjection * glm::dvec4(seen, 1);
        return clip.w > 0 ? std::optional(glm::dvec2(clip.w + clip.x, clip.w - clip.y) / (2 * clip.w)) : std::nullopt;
    }
    if (!lens.orthographic && seen.z >= 0)
        return std::nullopt;
    const glm::dvec2 offset = glm::dvec2(seen) / halfExtent(lens, aspectRatio) / (lens.orthographic ? 1 : -seen.z);
    return glm::dvec2(offset.x + 1, 1 - offset.y) / 2.0;
}

} // namespace Vitrine
