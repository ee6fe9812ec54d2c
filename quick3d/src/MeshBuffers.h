#pragma once

#include <Vitrine/Geometry.h>

#include <QQuick3DGeometry>

#include <span>

namespace Vitrine::Quick3D {

/// What a material asks of a geometry.
struct VertexNeeds {
    std::array<int, 2> texCoordSets{0, 1};
    int tangentSet = -1; ///< The coordinates that tangents follow, or -1 if it needs none.

    auto operator<=>(const VertexNeeds &) const = default; // NOLINT(modernize-use-nullptr)
};

/// A geometry as Qt Quick 3D takes it: interleaved, in 32-bit components. It can be made on any thread.
class MeshBuffers {
public:
    MeshBuffers(const Geometry &geometry, const VertexNeeds &needs);

    /// A mirrored placement needs its triangles turned over, as Qt does not do that.
    void fill(QQuick3DGeometry &target, bool mirrored) const;
    /// After fill(), replaces the vertices with those under the morph weights.
    void morph(QQuick3DGeometry &target, std::span<const float> weights) const;

private:
    [[nodiscard]] QByteArray interleaved(const Geometry &geometry) const;

    Geometry m_geometry; ///< With the normals and tangents that it lacked.
    VertexNeeds m_needs;
    std::vector<QQuick3DGeometry::Attribute> m_attributes;
    int m_stride = 0;
    QByteArray m_vertices;
    QByteArray m_indices;
};

} // namespace Vitrine::Quick3D
