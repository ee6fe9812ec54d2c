#pragma once

#include <Asset/Posed.h>
#include <Vitrine/AssetEntity.h>

#include <functional>

namespace Vitrine::Viewer {

/// Coloured lines, given in the asset's world and stored relative to an entity's origin.
class Lines {
public:
    explicit Lines(const glm::dvec3 &origin) : m_origin(origin) {}

    void add(const glm::dvec3 &from, const glm::dvec3 &to, const glm::vec4 &fromColor, const glm::vec4 &toColor);
    void addBox(const Bounds &bounds, const glm::vec4 &color);
    /// From a joint to each joint below it.
    void addBones(const AssetEntity &entity, const std::vector<bool> &isJoint, int joint, const glm::vec4 &color);
    /// A star, for a joint that may have no bone.
    void addPoint(const glm::dvec3 &point, double radius, const glm::vec4 &color);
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

/// Triangles of posed geometries, stored as Lines are.
class Triangles {
public:
    explicit Triangles(const AssetEntity &entity) : m_entity(entity) {}

    /// Those that are listed, or with none listed, all. `colorOf` gets a vertex.
    void add(const PosedGeometry &posed, std::span<const uint32_t> listed = {},
             const std::function<glm::vec4(size_t)> &colorOf = {});
    /// What a node and those below it show, or one primitive of the node.
    void addPart(int node, int primitive);
    /// Each skin that has the joint, from blue where it has no weight to red where it has all.
    void addWeights(int joint);

    /// Whether they are too many to copy on each change of pose. The geometry is then empty.
    [[nodiscard]] bool overflows() const { return m_overflows; }
    [[nodiscard]] Geometry geometry() const;

private:
    const AssetEntity &m_entity;
    std::vector<glm::vec3> m_positions;
    std::vector<glm::vec4> m_colors;
    std::vector<uint32_t> m_indices;
    bool m_overflows = false;
};

} // namespace Vitrine::Viewer
