#pragma once

#include <Vitrine/AssetEntity.h>

namespace Vitrine::Viewer {

/// Coloured lines, given in the asset's world and stored relative to an entity's origin.
class Lines {
public:
    explicit Lines(const glm::dvec3 &origin) : m_origin(origin) {}

    void add(const glm::dvec3 &from, const glm::dvec3 &to, const glm::vec4 &fromColor, const glm::vec4 &toColor);
    void addBox(const Bounds &bounds, const glm::vec4 &color);
    void addSkeleton(const AssetEntity &entity, const glm::vec4 &color);
    [[nodiscard]] Geometry geometry() const;

private:
    glm::dvec3 m_origin;
    std::vector<glm::vec3> m_positions;
    std::vector<glm::vec4> m_colors;
};

/// A floor of squares under a model, that fades out in a circle.
struct Grid {
    double step = 1; ///< A power of ten.
    glm::dvec3 centre{0};
    double radius = 1;

    explicit Grid(const Bounds &model = {});
    [[nodiscard]] Bounds bounds() const;
    void addTo(Lines &lines, const glm::vec3 &color) const;
};

/// The triangles that a node and those below it show, relative to the entity's origin. Empty if they are too many to
/// copy on each change of pose.
[[nodiscard]] Geometry subtreeTriangles(const AssetEntity &entity, int node);

} // namespace Vitrine::Viewer
