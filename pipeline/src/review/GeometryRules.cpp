#include "GeometryRules.h"

#include "Measures.h"

#include <Asset/Usage.h>

namespace Vitrine::Pipeline {
namespace {

/// Wide enough for normals and weights that are stored in bytes.
constexpr float sumTolerance = 0.02F;
constexpr float zeroLength = 1e-6F;

/// As long as twice its area.
glm::dvec3 faceNormal(const Geometry &geometry, const glm::uvec3 &corners) {
    const DataView &positions = *geometry.attribute(Semantic::Position);
    const glm::dvec3 first(positions.at(corners.x));
    return glm::cross(glm::dvec3(positions.at(corners.y)) - first, glm::dvec3(positions.at(corners.z)) - first);
}

GeometryFault some(size_t count, size_t all, const char *what, std::vector<uint32_t> triangles) {
    return count == 0 ? GeometryFault() : GeometryFault{QString(what).arg(count).arg(all), std::move(triangles)};
}

GeometryFault someTriangles(const Geometry &geometry, const char *what, const std::vector<uint32_t> &triangles) {
    return some(triangles.size(), geometry.triangleCount(), what, triangles);
}

/// Only a vertex of a face that has an area can show.
template <typename Test>
GeometryFault someVertices(const Geometry &geometry, const char *what, const Test &test) {
    std::vector<bool> counted(geometry.vertexCount());
    std::vector<uint32_t> triangles;
    for (uint32_t i = 0, count = geometry.triangleCount(); i < count; ++i) {
        const glm::uvec3 corners = geometry.triangle(i);
        for (const uint32_t vertex : {corners.x, corners.y, corners.z}) {
            if (!test(vertex) || faceNormal(geometry, corners) == glm::dvec3(0))
                continue;
            counted[vertex] = true;
            if (triangles.empty() || triangles.back() != i)
                triangles.push_back(i);
        }
    }
    return some(std::ranges::count(counted, true), counted.size(), what, std::move(triangles));
}

template <typename Test>
GeometryFault someNormals(const Geometry &geometry, const char *what, const Test &testLength) {
    const DataView *normals = geometry.attribute(Semantic::Normal);
    if (!normals)
        return {};
    return someVertices(geometry, what,
                        [&](uint32_t vertex) { return testLength(glm::length(glm::vec3(normals->at(vertex)))); });
}

} // namespace

GeometryFault missingUvs(const Geometry &geometry, const Asset &asset) {
    for (const int index : materialsOf(geometry)) {
        const Material &material = asset.materials[index];
        // Other shaders may find their own coordinates, as a matcap does.
        if (!std::holds_alternative<PbrShading>(material.shading))
            continue;
        for (const auto &[slot, reference] : material.properties.textures) {
            const bool isOlderMap = slot == "$tex.diffuse";
            // Such a map falls back on the first set, and is otherwise no part of the PBR values.
            const int set = isOlderMap ? 0 : reference.texCoord;
            if ((isOlderMap || !slot.startsWith('$')) && !geometry.attribute(Semantic::TexCoord, set))
                return {QString("has no UV set %1, which the %2 of %3 needs")
                            .arg(QString::number(set), isOlderMap ? "diffuse map" : slot,
                                 partLabel("material", material.name, index))};
        }
    }
    return {};
}

GeometryFault zeroNormals(const Geometry &geometry, const Asset & /*asset*/) {
    return someNormals(geometry, "has normals of no length, at %1 of %2 vertices",
                       [](float length) { return !(length > zeroLength); });
}

GeometryFault nonUnitNormals(const Geometry &geometry, const Asset & /*asset*/) {
    return someNormals(geometry, "has normals whose length is not 1, at %1 of %2 vertices",
                       [](float length) { return length > zeroLength && std::abs(length - 1) > sumTolerance; });
}

GeometryFault invertedNormals(const Geometry &geometry, const Asset &asset) {
    // assimp makes up these formats' meshes, or winds them against their normals, so the file is not at fault.
    if (QStringList{"bvh", "csm", "hmp", "mdl", "x"}.contains(asset.format))
        return {};
    // Sound meshes have a few folded slivers.
    constexpr double leastShare = 0.05;
    const DataView *normals = geometry.attribute(Semantic::Normal);
    std::vector<uint32_t> inverted;
    double invertedArea = 0;
    double area = 0;
    for (size_t i = 0, count = normals ? geometry.triangleCount() : 0; i < count; ++i) {
        const glm::uvec3 corners = geometry.triangle(i);
        const glm::dvec3 face = faceNormal(geometry, corners);
        const double size = glm::length(face);
        area += size;
        if (std::ranges::all_of(std::array{corners.x, corners.y, corners.z}, [&](uint32_t vertex) {
                const glm::dvec3 normal(normals->at(vertex));
                return glm::dot(normal, face) < -0.5 * size * glm::length(normal);
            })) {
            inverted.push_back(i);
            invertedArea += size;
        }
    }
    if (!(invertedArea > leastShare * area))
        return {};
    return someTriangles(geometry, "has normals that point to the back of their faces, on %1 of %2 triangles",
                         inverted);
}

GeometryFault wrongWeightSums(const Geometry &geometry, const Asset & /*asset*/) {
    if (!geometry.attribute(Semantic::BoneWeight))
        return {};
    return someVertices(geometry, "has joint weights that do not sum to 1, at %1 of %2 vertices", [&](uint32_t vertex) {
        float sum = 0;
        for (int set = 0; const DataView *weights = geometry.attribute(Semantic::BoneWeight, set); ++set)
            sum += glm::dot(weights->at(vertex, glm::vec4(0)), glm::vec4(1));
        return !(std::abs(sum - 1) <= sumTolerance);
    });
}

GeometryFault degenerateTriangles(const Geometry &geometry, const Asset & /*asset*/) {
    std::vector<uint32_t> flat;
    // Strips are joined by such triangles, and a morph target may open them.
    const bool counts = geometry.topology == Topology::Triangles && geometry.morphTargets.empty();
    for (uint32_t i = 0; counts && i < geometry.triangleCount(); ++i) {
        if (faceNormal(geometry, geometry.triangle(i)) == glm::dvec3(0))
            flat.push_back(i);
    }
    return someTriangles(geometry, "has triangles with no area: %1 of %2", flat);
}

GeometryFault duplicateTriangles(const Geometry &geometry, const Asset & /*asset*/) {
    using Corner = std::array<float, 3>;
    std::vector<std::pair<std::array<Corner, 3>, uint32_t>> faces;
    for (size_t i = 0; i < geometry.triangleCount(); ++i) {
        const glm::uvec3 corners = geometry.triangle(i);
        if (const double size = glm::length(faceNormal(geometry, corners)); size == 0 || !std::isfinite(size))
            continue;
        auto &[face, index] = faces.emplace_back();
        index = i;
        for (int corner = 0; corner < 3; ++corner) {
            const glm::vec4 position = geometry.attribute(Semantic::Position)->at(corners[corner]);
            face[corner] = {position.x, position.y, position.z};
        }
        // The order round the face stays, as its back is another face.
        std::ranges::rotate(face, std::ranges::min_element(face));
    }
    std::ranges::sort(faces);
    std::vector<uint32_t> copies;
    for (size_t i = 1; i < faces.size(); ++i) {
        if (faces[i].first == faces[i - 1].first)
            copies.push_back(faces[i].second);
    }
    return someTriangles(geometry, "has triangles that lie exactly on another: %1 of %2", copies);
}

} // namespace Vitrine::Pipeline
