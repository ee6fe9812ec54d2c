#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Geometry.h>

#include <span>

namespace Vitrine {

/// One part of an interleaved vertex, such as `{VertexSemantic::Position, 3}`. A repeated type is the next set.
/// Whatever takes a list of these throws std::invalid_argument for a size that is not 1 to 4.
struct VITRINE_API VertexSemantic {
    using enum Semantic;

    Semantic type = Position;
    int size = 3; ///< In floats.

    bool operator==(const VertexSemantic &) const = default;
};

/// The floats in one vertex.
[[nodiscard]] VITRINE_API size_t vertexSize(const std::vector<VertexSemantic> &semantic);

/// What stands for a missing component: ones for a colour, +Z, +X and +Y for a normal, tangent and bitangent, a first
/// weight of 1, a fourth component of 1 for a position or tangent, and otherwise 0.
[[nodiscard]] VITRINE_API glm::vec4 defaultValue(Semantic type, int set = 0);

/// Builds one vertex. It starts with the default values, and ignores a type or set that its semantic lacks.
class VITRINE_API VertexAccumulator {
public:
    explicit VertexAccumulator(std::vector<VertexSemantic> semantic);

    /// Components that `value` lacks get their defaults, and those that the semantic has no room for are dropped.
    template <glm::length_t size>
    void set(Semantic type, const glm::vec<size, float> &value, int set = 0) {
        glm::vec4 padded = defaultValue(type, set);
        for (glm::length_t i = 0; i < size; ++i)
            padded[i] = value[i];
        store(type, set, padded);
    }
    void set(Semantic type, float value, int set = 0) { this->set(type, glm::vec<1, float>(value), set); }
    /// Padded with the default values.
    [[nodiscard]] glm::vec4 get(Semantic type, int set = 0) const;
    void reset();

    [[nodiscard]] const std::vector<VertexSemantic> &semantic() const { return m_semantic; }
    [[nodiscard]] std::span<const float> values() const { return m_values; }

private:
    friend struct InterleavedGeometry;
    void store(Semantic type, int set, const glm::vec4 &value);

    std::vector<VertexSemantic> m_semantic;
    std::vector<float> m_values;
};

/// Vertices as one array of floats, to fill in code or to upload as it is. Geometry is the form that an Asset holds.
struct VITRINE_API InterleavedGeometry {
    QString name;
    Topology topology = Topology::Triangles;
    std::vector<VertexSemantic> semantic{{Semantic::Position, 3}, {Semantic::Normal, 3}, {Semantic::TexCoord, 2}};
    int materialIndex = 0;
    std::vector<float> vertices;
    std::vector<uint32_t> indices; ///< With none, vertices are taken in order.

    [[nodiscard]] size_t vertexCount() const;
    /// A vertex of another semantic is converted.
    void pushVertex(const VertexAccumulator &vertex);
    /// Both throw std::out_of_range if there is no such vertex.
    void setVertex(size_t index, const VertexAccumulator &vertex);
    [[nodiscard]] VertexAccumulator vertex(size_t index) const;
};

/// Appends the source's vertices to the target. Parts are matched by type and set; extra components are dropped, and
/// missing ones get their defaults. Where bone weights are dropped, the largest are kept and scaled to sum to one.
VITRINE_API void copyAndConvertVertices(std::vector<float> &target, const std::vector<VertexSemantic> &targetSemantic,
                                        std::span<const float> source,
                                        const std::vector<VertexSemantic> &sourceSemantic);

/// Moves positions, and turns normals, tangents and bitangents. Front faces stay in front under a mirror.
VITRINE_API void transformGeometry(const glm::mat4 &matrix, InterleavedGeometry &geometry);

/// Views into one buffer that holds the vertices. Throws std::invalid_argument for an index past the last vertex.
[[nodiscard]] VITRINE_API Geometry toGeometry(InterleavedGeometry geometry);

/// The geometry in the given semantic, converted as by copyAndConvertVertices(), or with all of its own attributes if
/// that is empty. The result always has indices, and has no morph targets.
[[nodiscard]] VITRINE_API InterleavedGeometry toInterleaved(const Geometry &geometry,
                                                            std::vector<VertexSemantic> semantic = {});

} // namespace Vitrine
