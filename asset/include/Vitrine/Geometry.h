#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Bounds.h>
#include <Vitrine/DataView.h>

#include <QString>

#include <map>
#include <optional>

namespace Vitrine {

/// What a vertex attribute means. A tangent's fourth component is the sign of the bitangent.
/// The set of a `Custom` one leads into Asset::customAttributes.
enum class Semantic { Position, Normal, TexCoord, Color, Tangent, Bitangent, BoneIndex, BoneWeight, Custom };

/// In the order of OpenGL's and glTF's numbers.
enum class Topology { Points, Lines, LineLoop, LineStrip, Triangles, TriangleStrip, TriangleFan };

struct VITRINE_API VertexAttribute {
    Semantic semantic = Semantic::Position;
    int set = 0;
    DataView data;
};

[[nodiscard]] VITRINE_API const DataView *findAttribute(const std::vector<VertexAttribute> &attributes,
                                                        Semantic semantic, int set = 0);

/// Offsets that are added to a geometry's attributes, scaled by a weight.
struct VITRINE_API MorphTarget {
    QString name;
    std::vector<VertexAttribute> attributes;
};

/// Primitives of one topology and material. Front faces are counter-clockwise, and v = 0 is an image's top row.
/// All attributes have the same count, and every index is below it.
struct VITRINE_API Geometry {
    Topology topology = Topology::Triangles;
    std::vector<VertexAttribute> attributes;
    std::optional<DataView> indices; ///< Unsigned and tightly packed. Without them, vertices are taken in order.
    std::vector<MorphTarget> morphTargets;
    int material = -1;                   ///< -1 is glTF's default material.
    std::map<int, int> variantMaterials; ///< From an index of Asset::variants to a material.
    Bounds bounds;                       ///< Of the positions as stored; see updateBounds().
    QString key{};                       ///< As Image::key.

    [[nodiscard]] const DataView *attribute(Semantic semantic, int set = 0) const {
        return findAttribute(attributes, semantic, set);
    }
    /// Replaces the attribute, or adds it.
    void setAttribute(Semantic semantic, int set, DataView data);
    void updateBounds();

    [[nodiscard]] size_t vertexCount() const;
    /// The number of vertices that a draw visits.
    [[nodiscard]] size_t elementCount() const { return indices ? indices->count : vertexCount(); }
    /// 0 for points and lines.
    [[nodiscard]] size_t triangleCount() const;
    /// The vertices of a triangle of a list, strip or fan, counter-clockwise.
    [[nodiscard]] glm::uvec3 triangle(size_t index) const;
};

struct VITRINE_API Mesh {
    QString name;
    std::vector<Geometry> geometries;
    std::vector<float> morphWeights; ///< The defaults, one for each morph target.
};

} // namespace Vitrine
