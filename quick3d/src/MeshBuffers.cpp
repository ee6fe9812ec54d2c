#include "MeshBuffers.h"

#include <Scene/Vertices.h>
#include <Vitrine/LargeMemory.h>
#include <Vitrine/Parallel.h>
#include <Vitrine/Pose.h>
#include <Vitrine/QtMath.h>
#include <Vitrine/Tangents.h>

#include <cstring>

namespace Vitrine::Quick3D {
namespace {

using QtAttribute = QQuick3DGeometry::Attribute;

/// One attribute of some of the vertices.
struct Column {
    char *first; ///< That of vertex 0.
    size_t stride;
    size_t begin;
    size_t end;

    template <typename Make>
    void fill(Make make) const {
        for (size_t vertex = begin; vertex < end; ++vertex) {
            const auto value = make(vertex);
            std::memcpy(first + vertex * stride, &value, sizeof value);
        }
    }

    template <typename Vector>
    void copy(const DataView &data) const {
        if (data.type != ComponentType::Float || data.components < Vector::length())
            return fill([&](size_t vertex) { return Vector(data.at(vertex)); });
        const char *source = data.bytes.data() + data.offset;
        for (size_t vertex = begin; vertex < end; ++vertex)
            std::memcpy(first + vertex * stride, source + vertex * data.stride, sizeof(Vector));
    }
};

struct Influences {
    glm::ivec4 joints{0};
    glm::vec4 weights{0};
};

/// The four strongest, with weights that sum to one.
Influences influencesOn(const Geometry &geometry, size_t vertex) {
    Influences kept;
    for (int set = 0; geometry.attribute(Semantic::BoneIndex, set) && geometry.attribute(Semantic::BoneWeight, set);
         ++set) {
        const glm::vec4 joints = geometry.attribute(Semantic::BoneIndex, set)->at(vertex, {});
        const glm::vec4 weights = geometry.attribute(Semantic::BoneWeight, set)->at(vertex, {});
        for (int index = 0; index < 4; ++index) {
            const int weakest = int(std::min_element(&kept.weights.x, &kept.weights.x + 4) - &kept.weights.x);
            if (weights[index] > kept.weights[weakest]) {
                kept.joints[weakest] = int(joints[index]);
                kept.weights[weakest] = weights[index];
            }
        }
    }
    const float sum = glm::dot(kept.weights, glm::vec4(1));
    kept.weights = sum > 0 ? kept.weights / sum : glm::vec4(1, 0, 0, 0);
    return kept;
}

/// Fans and loops are not on every API, and only a list is easily turned over.
QByteArray listedIndices(const Geometry &geometry) {
    const std::optional<DataView> &given = geometry.indices;
    const bool isList = geometry.topology == Topology::Triangles;
    const size_t count =
        geometry.topology >= Topology::Triangles ? 3 * geometry.triangleCount() : geometry.elementCount();
    const bool closes = geometry.topology == Topology::LineLoop;
    QByteArray bytes(qsizetype((count + size_t(closes)) * sizeof(uint32_t)), Qt::Uninitialized);
    willFill(bytes.data(), size_t(bytes.size()));
    auto *indices = reinterpret_cast<uint32_t *>(bytes.data());
    if (isList && given && given->type == ComponentType::UInt32) {
        std::memcpy(indices, given->bytes.data() + given->offset, size_t(bytes.size()));
    } else if (geometry.topology > Topology::Triangles) {
        for (size_t triangle = 0; triangle < count / 3; ++triangle)
            std::ranges::copy_n(glm::value_ptr(geometry.triangle(triangle)), 3, indices + 3 * triangle);
    } else {
        for (size_t index = 0; index < count + size_t(closes); ++index)
            indices[index] = given ? given->indexAt(index % count) : uint32_t(index % count);
    }
    return bytes;
}

} // namespace

MeshBuffers::MeshBuffers(const Geometry &geometry, const VertexNeeds &needs) : m_geometry(geometry), m_needs(needs) {
    if (geometry.triangleCount() > 0 && !geometry.attribute(Semantic::Normal))
        m_geometry = withFlatNormals(geometry);
    if (needs.tangentSet >= 0 && !geometry.attribute(Semantic::Tangent))
        generateTangents(m_geometry, needs.tangentSet);

    const auto add = [this](bool isThere, QtAttribute::Semantic semantic, int components) {
        if (!isThere)
            return;
        m_attributes.push_back(
            {semantic, m_stride, semantic == QtAttribute::JointSemantic ? QtAttribute::I32Type : QtAttribute::F32Type});
        m_stride += 4 * components;
    };
    const auto has = [this](Semantic semantic, int set = 0) { return m_geometry.attribute(semantic, set) != nullptr; };
    const bool hasFrame = needs.tangentSet >= 0 && has(Semantic::Tangent) && has(Semantic::Normal);
    const bool hasSkin = has(Semantic::BoneIndex) && has(Semantic::BoneWeight);
    add(true, QtAttribute::PositionSemantic, 3);
    add(has(Semantic::Normal), QtAttribute::NormalSemantic, 3);
    add(has(Semantic::TexCoord, needs.texCoordSets[0]), QtAttribute::TexCoord0Semantic, 2);
    add(has(Semantic::TexCoord, needs.texCoordSets[1]), QtAttribute::TexCoord1Semantic, 2);
    add(hasFrame, QtAttribute::TangentSemantic, 3);
    add(hasFrame, QtAttribute::BinormalSemantic, 3);
    add(has(Semantic::Color), QtAttribute::ColorSemantic, 4);
    add(hasSkin, QtAttribute::JointSemantic, 4);
    add(hasSkin, QtAttribute::WeightSemantic, 4);
    m_vertices = interleaved(m_geometry);
    m_indices = listedIndices(m_geometry);
}

QByteArray MeshBuffers::interleaved(const Geometry &geometry) const {
    constexpr size_t chunk = 4096;
    const size_t count = geometry.vertexCount();
    QByteArray bytes(qsizetype(count) * m_stride, Qt::Uninitialized);
    char *data = bytes.data();
    willFill(data, size_t(bytes.size()));
    const auto binormal = [&](size_t vertex) {
        const glm::vec4 tangent = geometry.attribute(Semantic::Tangent)->at(vertex);
        return glm::cross(glm::vec3(geometry.attribute(Semantic::Normal)->at(vertex)), glm::vec3(tangent)) * tangent.w;
    };
    parallelFor((count + chunk - 1) / chunk, [&](size_t index) {
        for (const QtAttribute &attribute : m_attributes) {
            const Column column{data + attribute.offset, size_t(m_stride), index * chunk,
                                std::min((index + 1) * chunk, count)};
            const QtAttribute::Semantic semantic = attribute.semantic;
            if (semantic == QtAttribute::PositionSemantic)
                column.copy<glm::vec3>(*geometry.attribute(Semantic::Position));
            else if (semantic == QtAttribute::NormalSemantic)
                column.copy<glm::vec3>(*geometry.attribute(Semantic::Normal));
            else if (semantic == QtAttribute::TexCoord0Semantic || semantic == QtAttribute::TexCoord1Semantic)
                column.copy<glm::vec2>(*geometry.attribute(
                    Semantic::TexCoord, m_needs.texCoordSets[size_t(semantic == QtAttribute::TexCoord1Semantic)]));
            else if (semantic == QtAttribute::TangentSemantic)
                column.copy<glm::vec3>(*geometry.attribute(Semantic::Tangent));
            else if (semantic == QtAttribute::BinormalSemantic)
                column.fill(binormal);
            else if (semantic == QtAttribute::ColorSemantic)
                column.copy<glm::vec4>(*geometry.attribute(Semantic::Color));
            else if (semantic == QtAttribute::JointSemantic) // The weights follow.
                column.fill([&](size_t vertex) { return influencesOn(geometry, vertex); });
        }
    });
    return bytes;
}

void MeshBuffers::fill(QQuick3DGeometry &target, bool mirrored) const {
    using Primitive = QQuick3DGeometry::PrimitiveType;
    constexpr std::array primitives{Primitive::Points, Primitive::Lines, Primitive::LineStrip, Primitive::LineStrip};
    const bool hasTriangles = m_geometry.topology >= Topology::Triangles;
    QByteArray indices = m_indices;
    if (mirrored && hasTriangles) {
        const std::span corners(reinterpret_cast<uint32_t *>(indices.data()),
                                size_t(indices.size()) / sizeof(uint32_t));
        for (size_t first = 0; first < corners.size(); first += 3)
            std::swap(corners[first + 1], corners[first + 2]);
    }
    for (const QtAttribute &attribute : m_attributes)
        target.addAttribute(attribute);
    target.addAttribute(QtAttribute::IndexSemantic, 0, QtAttribute::U32Type);
    target.setPrimitiveType(hasTriangles ? Primitive::Triangles : primitives[size_t(m_geometry.topology)]);
    target.setStride(m_stride);
    target.setVertexData(m_vertices);
    target.setIndexData(indices);
    target.setBounds(toQt(m_geometry.bounds.min), toQt(m_geometry.bounds.max));
}

void MeshBuffers::morph(QQuick3DGeometry &target, std::span<const float> weights) const {
    const Geometry morphed = deformed(m_geometry, weights, {});
    target.setVertexData(interleaved(morphed));
    target.setBounds(toQt(morphed.bounds.min), toQt(morphed.bounds.max));
    target.update();
}

} // namespace Vitrine::Quick3D
