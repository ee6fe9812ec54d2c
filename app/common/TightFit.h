#pragma once

#include <Vitrine/Viewpoint.h>

namespace Vitrine::App {

/// Moves a viewpoint, and keeps its direction, until some points fill nine tenths of the picture one way.
class TightFit {
public:
    TightFit(Viewpoint view, double aspectRatio);

    void add(const glm::dvec3 &point);
    void add(const Bounds &bounds);
    /// Each vertex that the pose shows.
    void add(const Asset &asset, const Pose &pose, const WorldState &world);

    [[nodiscard]] Viewpoint viewpoint() const;

private:
    Viewpoint m_view;
    double m_aspectRatio;
    glm::dmat3 m_toCamera;
    glm::dvec2 m_slope; ///< Of the sides of the part that is filled; 0 if the view is orthographic.
    Bounds m_seen;      ///< Of the points, along the camera's axes.
    /// Where the sides lie that touch the points: right and top, and left and bottom.
    glm::dvec2 m_high{-std::numeric_limits<double>::infinity()};
    glm::dvec2 m_low{std::numeric_limits<double>::infinity()};
};

} // namespace Vitrine::App
