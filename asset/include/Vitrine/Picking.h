#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Viewpoint.h>

#include <functional>

namespace Vitrine {

struct VITRINE_API Hit {
    int node = -1;
    int material = -1;
    glm::dvec3 point{0};
    double distance = 0;  ///< From the ray's origin.
    glm::dvec3 normal{0}; ///< Of the face, on the ray's side and of unit length. A point or line faces the ray.
    int geometry = -1;    ///< Of the node's mesh; -1 for a plane.
};

struct VITRINE_API PickOptions {
    /// A point or line is hit if it is nearer to the ray than this other ray is. Without one, neither is hit.
    std::optional<Ray> beside;
    /// Points with dot(xyz, point) > w are cut away.
    std::optional<glm::dvec4> section;
    /// If it is set, only the nodes that it accepts are hit.
    std::function<bool(int node)> accepts;
};

/// The nearest surface that the pose shows along the ray. Like the picture, it leaves out the backs of one-sided faces.
[[nodiscard]] VITRINE_API std::optional<Hit> pick(const Asset &asset, const Pose &pose, const WorldState &world,
                                                  const Ray &ray, const PickOptions &options = {});

} // namespace Vitrine
