#include "FlatNormals.h"

#include <cstring>

namespace Vitrine {
namespace {

void gather(std::vector<VertexAttribute> &attributes, const std::vector<uint32_t> &vertices) {
    for (VertexAttribute &attribute : attributes) {
        DataView &data = attribute.data;
        const size_t size = data.components * sizeOf(data.type);
        const size_t stride = (size + 3) / 4 * 4;
        std::vector<char> bytes(vertices.size() * stride);
        for (size_t i = 0; i < vertices.size(); ++i)
            std::memcpy(&bytes[i * stride], data.bytes.data() + data.offset + vertices[i] * data.stride, size);
        data.bytes = Bytes::fromVector(std::move(bytes));
        data.offset = 0;
        data.stride = stride;
        data.count = vertices.size();
    }
}

/// One for each vertex of a list of triangles. `offsets` may be null.
std::vector<glm::vec3> faceNormals(const DataView &positions, const DataView *offsets) {
    const auto at = [&](size_t vertex) {
        return glm::dvec3(positions.at(vertex)) + (offsets ? glm::dvec3(offsets->at(vertex)) : glm::dvec3(0));
    };
    std::vector<glm::vec3> normals;
    normals.reserve(positions.count);
    for (size_t first = 0; first < positions.count; first += 3) {
        const glm::dvec3 corner = at(first);
        const glm::dvec3 normal = glm::cross(at(first + 1) - corner, at(first + 2) - corner);
        const double length = glm::length(normal);
        normals.insert(normals.end(), 3, length > 0 ? glm::vec3(normal / length) : glm::vec3(0, 0, 1));
    }
    return normals;
}

} // namespace

Geometry withFlatNormals(const Geometry &geometry) {
    std::vector<uint32_t> corners;
    corners.reserve(3 * geometry.triangleCount());
    for (size_t index = 0, count = geometry.triangleCount(); index < count; ++index) {
        const glm::uvec3 triangle = geometry.triangle(index);
        corners.insert(corners.end(), {triangle.x, triangle.y, triangle.z});
    }
    Geometry flat = geometry;
    flat.topology = Topology::Triangles;
    flat.indices.reset();
    gather(flat.attributes, corners);

    const DataView positions = *flat.attribute(Semantic::Position);
    std::vector<glm::vec3> normals = faceNormals(positions, nullptr);
    for (MorphTarget &target : flat.morphTargets) {
        std::erase_if(target.attributes, [](const VertexAttribute &one) { return one.semantic == Semantic::Normal; });
        gather(target.attributes, corners);
        if (const DataView *offsets = findAttribute(target.attributes, Semantic::Position)) {
            std::vector<glm::vec3> turned = faceNormals(positions, offsets);
            std::ranges::transform(turned, normals, turned.begin(), std::minus());
            target.attributes.push_back({Semantic::Normal, 0, DataView::fromFloats(std::move(turned))});
        }
    }
    flat.setAttribute(Semantic::Normal, 0, DataView::fromFloats(std::move(normals)));
    return flat;
}

} // namespace Vitrine
