#include <Vitrine/Geometry.h>

namespace Vitrine {

const DataView *findAttribute(const std::vector<VertexAttribute> &attributes, Semantic semantic, int set) {
    for (const VertexAttribute &attribute : attributes) {
        if (attribute.semantic == semantic && attribute.set == set)
            return &attribute.data;
    }
    return nullptr;
}

void Geometry::setAttribute(Semantic semantic, int set, DataView data) {
    for (VertexAttribute &attribute : attributes) {
        if (attribute.semantic == semantic && attribute.set == set) {
            attribute.data = std::move(data);
            return;
        }
    }
    attributes.push_back({semantic, set, std::move(data)});
}

void Geometry::updateBounds() {
    bounds = {};
    if (const DataView *positions = attribute(Semantic::Position)) {
        for (size_t i = 0; i < positions->count; ++i)
            bounds.add(glm::dvec3(positions->at(i)));
    }
}

size_t Geometry::vertexCount() const {
    return attributes.empty() ? 0 : attributes.front().data.count;
}

size_t Geometry::triangleCount() const {
    const size_t elements = elementCount();
    if (topology < Topology::Triangles || elements < 3)
        return 0;
    return topology == Topology::Triangles ? elements / 3 : elements - 2;
}

glm::uvec3 Geometry::triangle(size_t index) const {
    glm::uvec3 corners(3 * index, 3 * index + 1, 3 * index + 2);
    if (topology == Topology::TriangleStrip)
        corners = {index, index + 1 + index % 2, index + 2 - index % 2};
    else if (topology == Topology::TriangleFan)
        corners = {index + 1, index + 2, 0};
    if (indices)
        return {indices->indexAt(corners.x), indices->indexAt(corners.y), indices->indexAt(corners.z)};
    return corners;
}

} // namespace Vitrine
