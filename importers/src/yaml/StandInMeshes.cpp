#include "StandInMeshes.h"

#include "vox/VoxelMesh.h"

#include <Vitrine/Shapes.h>

namespace Vitrine::Yaml {
namespace {

/// How far the stand-in of an endless plane reaches, in its own space.
constexpr float planeReach = 10;
/// A grid with a rougher surface than this has a cube stand for it.
constexpr size_t maxVoxelQuads = 500'000;

Geometry plane() {
    InterleavedGeometry quad;
    addQuad(quad, {-planeReach, 0, planeReach}, {2 * planeReach, 0, 0}, {0, 0, -2 * planeReach}, -planeReach,
            planeReach, planeReach, -planeReach);
    return toGeometry(std::move(quad));
}

Geometry sphere() {
    InterleavedGeometry ball;
    addSphere(ball, glm::vec3(0), 1, 32, 16);
    // The format's u starts at -X and runs towards +Z, and its v starts at +Y.
    transformGeometry(glm::mat4(glm::mat3({-1, 0, 0}, {0, 0, 1}, {0, -1, 0})), ball);
    return toGeometry(std::move(ball));
}

Geometry cube() {
    InterleavedGeometry box;
    addBox(box, 0.5, 0.5, 0.5);
    for (size_t i = 0; i < box.vertexCount(); ++i) {
        VertexAccumulator vertex = box.vertex(i);
        const glm::vec4 position = vertex.get(Semantic::Position);
        const glm::vec4 normal = glm::abs(vertex.get(Semantic::Normal));
        const int axis = normal.x > 0.5 ? 0 : normal.y > 0.5 ? 1 : 2;
        vertex.set(Semantic::TexCoord, glm::vec2(position[(axis + 1) % 3], position[(axis + 2) % 3]) - 0.5F);
        box.setVertex(i, vertex);
    }
    return toGeometry(std::move(box));
}

Geometry voxels(const VoxelGrid &grid) {
    const std::optional<std::vector<Vox::Quad>> quads = Vox::mergedFaces(grid, maxVoxelQuads);
    const glm::vec3 size(grid.size);
    return quads ? Vox::toGeometry(*quads, -size / 2.0F, 1.0F / size) : cube();
}

Mesh meshOf(const Asset &asset, const Shape &shape) {
    switch (shape.kind) {
    case Shape::Kind::Plane:
        return {"Plane", {plane()}};
    case Shape::Kind::Sphere:
        return {"Sphere", {sphere()}};
    case Shape::Kind::Cube:
        return {"Cube", {cube()}};
    case Shape::Kind::Voxels:
        break;
    }
    const VoxelGrid &grid = asset.voxelGrids[shape.voxelGrid];
    return {grid.name, {voxels(grid)}};
}

} // namespace

void addStandInMeshes(Asset &asset, const ImportContext &context) {
    std::map<std::pair<Shape::Kind, int>, Mesh> forms;
    std::map<std::tuple<Shape::Kind, int, int>, int> meshes;
    for (Node &node : asset.nodes) {
        if (node.shape < 0)
            continue;
        const Shape &shape = asset.shapes[node.shape];
        const auto [form, isNewForm] = forms.try_emplace({shape.kind, shape.voxelGrid});
        if (isNewForm) {
            context.checkpoint(0.9);
            form->second = meshOf(asset, shape);
        }
        if (form->second.geometries.front().elementCount() == 0)
            continue;
        const auto [mesh, isNewMesh] =
            meshes.try_emplace({shape.kind, shape.voxelGrid, shape.material}, int(asset.meshes.size()));
        if (isNewMesh) {
            asset.meshes.push_back(form->second);
            asset.meshes.back().geometries.front().material = shape.material;
        }
        node.mesh = mesh->second;
    }
}

} // namespace Vitrine::Yaml
