#include "FlatMesh.h"

#include <Vitrine/PbrModel.h>
#include <Vitrine/Pose.h>

namespace Vitrine::Export {
namespace {

/// To the engine's X forward, Y right, Z up: (X, Y, Z) = (-z, x, y).
const glm::dmat4 worldToEngine(glm::dmat3(0, 1, 0, 0, 0, 1, -1, 0, 0));

template <int Size>
glm::vec<Size, float> finite(const glm::vec<Size, float> &vector) {
    // Adding zero turns -0 into 0.
    return glm::mix(vector, glm::vec<Size, float>(0), glm::isnan(vector) || glm::isinf(vector)) + 0.0F;
}

/// The format forbids a zero normal.
glm::vec3 unit(const glm::dvec3 &vector) {
    const double length = glm::length(vector);
    return length > 0 && std::isfinite(length) ? glm::vec3(vector / length) + 0.0F : glm::vec3(0, 0, 1);
}

} // namespace

const TextureRef *colorTextureOf(const Material &material) {
    return material.properties.texture(std::holds_alternative<GlslShading>(material.shading) ? "uTexture"
                                       : usesSpecularGlossiness(material)                    ? "diffuseTexture"
                                                                                             : "baseColorTexture");
}

FlatMesh::FlatMesh(const Asset &asset, Output &output) {
    const Pose pose(asset);
    const WorldState world(asset, pose);
    std::vector<std::pair<int, const Geometry *>> parts;
    size_t triangleCount = 0;
    for (const int index : world.shownNodes) {
        const Node &node = asset.nodes[index];
        if (node.mesh < 0)
            continue;
        for (const Geometry &geometry : asset.meshes[node.mesh].geometries) {
            if (geometry.topology < Topology::Triangles)
                output.warn("an .omesh holds only triangles, so points and lines are left out");
            if (geometry.triangleCount() > 0)
                parts.emplace_back(index, &geometry);
            triangleCount += geometry.triangleCount() * std::max<size_t>(node.instances.size(), 1);
        }
    }
    if (triangleCount == 0)
        throw InputError{{output.path}, "an .omesh holds only triangles, and the model has none"};
    if (triangleCount > maxTriangles)
        throw InputError{{output.path},
                         QString("the scene has %1 triangles, and the limit for an .omesh is %2")
                             .arg(triangleCount)
                             .arg(maxTriangles)};

    for (const auto &[index, geometry] : parts) {
        if (geometry->attribute(Semantic::Color))
            output.warn("an .omesh has no vertex colours");
        const Node &node = asset.nodes[index];
        const bool skinned = isSkinned(node, *geometry);
        const Geometry posed =
            deformed(*geometry, pose.nodes[index].morphWeights,
                     skinned ? world.jointMatrices(asset.skins[node.skin]) : std::vector<glm::dmat4>());
        const TextureRef *texture =
            geometry->material < 0 ? nullptr : colorTextureOf(asset.materials[geometry->material]);
        for (const glm::dmat4 &matrix : skinned ? std::vector{glm::dmat4(1)} : world.placements(asset, index))
            add(posed, matrix, texture ? *texture : TextureRef());
    }
}

void FlatMesh::add(const Geometry &geometry, const glm::dmat4 &toWorld, const TextureRef &texture) {
    const glm::dmat4 matrix = worldToEngine * toWorld;
    const glm::dmat3 linear(matrix);
    const bool mirrored = glm::determinant(linear) < 0;
    // The cofactors, unlike the inverse, exist for a mesh that is scaled flat.
    const glm::dmat3 normalMatrix = glm::dmat3(glm::cross(linear[1], linear[2]), glm::cross(linear[2], linear[0]),
                                               glm::cross(linear[0], linear[1])) *
                                    (mirrored ? -1.0 : 1.0);
    const glm::mat3 uvMatrix = texture.matrix();
    const DataView &positions = *geometry.attribute(Semantic::Position);
    const DataView *normals = geometry.attribute(Semantic::Normal);
    const DataView *uvs = geometry.attribute(Semantic::TexCoord, texture.texCoord);
    const auto positionAt = [&](size_t index) { return glm::dvec3(positions.at(index)); };
    const auto addVertex = [&](size_t index, const glm::dvec3 &normal) {
        const glm::vec2 uv = uvMatrix * glm::vec3(uvs ? glm::vec2(uvs->at(index)) : glm::vec2(0), 1);
        vertices.push_back(
            {finite(glm::vec3(matrix * glm::dvec4(positionAt(index), 1))), unit(normalMatrix * normal), finite(uv)});
        materials.push_back(geometry.material);
        return uint32_t(vertices.size() - 1);
    };

    constexpr uint32_t unused = ~uint32_t(0);
    std::vector<uint32_t> added(positions.count, unused);
    for (size_t i = 0; i < geometry.triangleCount(); ++i) {
        const glm::uvec3 corners = geometry.triangle(i);
        glm::uvec3 triangle(0);
        for (int k = 0; k < 3; ++k) {
            uint32_t &vertex = added[corners[k]];
            if (!normals)
                vertex = addVertex(corners[k], glm::cross(positionAt(corners.y) - positionAt(corners.x),
                                                          positionAt(corners.z) - positionAt(corners.x)));
            else if (vertex == unused)
                vertex = addVertex(corners[k], glm::dvec3(normals->at(corners[k])));
            triangle[k] = vertex;
        }
        if (mirrored)
            std::swap(triangle.x, triangle.y);
        triangles.push_back(triangle);
    }
}

} // namespace Vitrine::Export
