#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Pose.h>

namespace Vitrine {

struct VITRINE_API Ray {
    glm::dvec3 origin{0};
    glm::dvec3 direction{0, 0, -1}; ///< Of unit length.
};

/// A camera placed in world space.
struct VITRINE_API Viewpoint {
    glm::dvec3 position{0};
    glm::dquat rotation{1, 0, 0, 0};
    Camera lens;
    /// If it is set, it stands in for the lens, whatever the shape of the picture.
    std::optional<glm::dmat4> fixedProjection;

    /// With +Y up, or -Z where the view runs along Y.
    [[nodiscard]] static Viewpoint lookingAt(const glm::dvec3 &position, const glm::dvec3 &target, Camera lens = {});
    /// Looks down the -Z of a node with this world matrix, and takes none of its scale.
    [[nodiscard]] static Viewpoint placedBy(const glm::dmat4 &matrix, Camera lens = {});
    /// A three-quarter view that frames the bounds.
    [[nodiscard]] static Viewpoint framing(const Bounds &bounds, double aspectRatio, Camera lens = {});
    /// The view of one of the asset's cameras, if a node of the scene holds it. -1 takes the first of those.
    [[nodiscard]] static std::optional<Viewpoint> ofCamera(const Asset &asset, const Pose &pose,
                                                           const WorldState &world, int camera = -1);

    [[nodiscard]] glm::dvec3 forward() const { return rotation * glm::dvec3(0, 0, -1); }
    /// From the world to the camera's space.
    [[nodiscard]] glm::dmat4 viewMatrix() const;
    /// Moves so that the bounds fill the view, and keeps the direction.
    void frame(const Bounds &bounds, double aspectRatio);
    /// The near and far distances: the lens's own, or where it has none, those that just hold the bounds.
    [[nodiscard]] glm::dvec2 depthRange(const Bounds &bounds) const;
    [[nodiscard]] glm::dmat4 projection(double aspectRatio, const glm::dvec2 &depthRange) const;
    /// The ray through a point of the picture, from (0, 0) at the top left to (1, 1).
    [[nodiscard]] Ray rayThrough(const glm::dvec2 &point, double aspectRatio) const;
    /// The reverse of rayThrough(). Empty for a point behind the camera.
    [[nodiscard]] std::optional<glm::dvec2> project(const glm::dvec3 &point, double aspectRatio) const;

    bool operator==(const Viewpoint &) const = default;
};

} // namespace Vitrine
