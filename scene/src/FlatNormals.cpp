#include <Scene/Vertices.h>

namespace Vitrine {
namespace {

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
    Geometry flat = unwelded(geometry);
    const DataView positions = *flat.attribute(Semantic::Position);
    std::vector<glm::vec3> normals = faceNormals(positions, nullptr);
    for (MorphTarget &target : flat.morphTargets) {
        std::erase_if(target.attributes, [](const VertexAttribute &one) { return one.semantic == Semantic::Normal; });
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
