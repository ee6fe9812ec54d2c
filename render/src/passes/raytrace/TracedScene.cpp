#include "TracedScene.h"

#include "PassPlan.h"

#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>

namespace Vitrine::RayTrace {
namespace {

constexpr size_t texelsPerShape = 4;

struct Placed {
    Shape shape;
    /// A hidden shape's puts every ray on a line that passes it by.
    glm::dmat4 toLocal{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 2, 0, 1};
    Bounds box; ///< Empty for a plane.
    bool shown = false;
};

Bounds boxOf(Shape::Kind kind, const glm::dmat4 &matrix) {
    if (kind == Shape::Kind::Plane)
        return {};
    const glm::dmat3 rows = glm::transpose(glm::dmat3(matrix));
    const glm::dvec3 center = matrix[3];
    glm::dvec3 reach;
    for (int axis = 0; axis < 3; ++axis)
        reach[axis] =
            kind == Shape::Kind::Sphere ? glm::length(rows[axis]) : glm::dot(glm::abs(rows[axis]), glm::dvec3(0.5));
    // Room for the rounding of floats.
    reach += 1e-4 * reach + 1e-6 * glm::abs(center);
    return {center - reach, center + reach};
}

std::vector<bool> shownNodesOf(const Frame &frame) {
    std::vector<bool> shown(frame.asset.nodes.size());
    for (const int node : frame.world.shownNodes)
        shown[node] = true;
    return shown;
}

/// Sorted by kind. Voxel shapes with no grid are left out.
std::vector<Placed> placedShapes(const Frame &frame, std::span<const glm::vec4> grids) {
    const std::vector<bool> shown = shownNodesOf(frame);
    std::vector<Placed> shapes;
    for (size_t node = 0; node < shown.size(); ++node) {
        if (frame.asset.nodes[node].shape < 0)
            continue;
        const Shape &shape = frame.asset.shapes[frame.asset.nodes[node].shape];
        const bool voxels = shape.kind == Shape::Kind::Voxels;
        if (voxels && (shape.voxelGrid < 0 || grids[shape.voxelGrid].x == 0))
            continue;
        const glm::dmat4 matrix = frame.toEntity * frame.world.matrices[node];
        if (!shown[node] || !std::isnormal(glm::determinant(matrix))) {
            shapes.push_back({shape});
            continue;
        }
        glm::dmat4 toLocal = glm::inverse(matrix);
        if (voxels) {
            toLocal = glm::translate(glm::scale(glm::dmat4(1), glm::dvec3(grids[shape.voxelGrid])), glm::dvec3(0.5)) *
                      toLocal;
        }
        shapes.push_back({shape, toLocal, boxOf(shape.kind, matrix), true});
    }
    std::ranges::stable_sort(shapes, {}, [](const Placed &placed) { return placed.shape.kind; });
    return shapes;
}

/// Adds three texels a material, and last those of the flat magenta for a shape that has none.
void addMaterials(TracedScene &scene, const std::vector<Material> &materials, const StoredImages &images) {
    const auto add = [&](const glm::vec4 &factors, const Paint &paint) {
        scene.texels.insert(scene.texels.end(), {factors, {paint.color, 0}, paint.image});
    };
    for (const Material &material : materials) {
        const auto factor = [&](const char *name, double fallback) {
            return material.properties.value(name, fallback).toFloat();
        };
        add({factor("ambient", 0.1), factor("diffuse", 1), factor("specular", 1), factor("reflection", 0.1)},
            images.paintOf(material.properties));
    }
    add({1, 0, 0, 0}, {});
}

void addLights(TracedScene &scene, const Frame &frame) {
    scene.lights.x = int(scene.texels.size());
    for (const int node : frame.world.shownNodes) {
        if (frame.asset.nodes[node].light < 0)
            continue;
        const Light &light = frame.pose.lights[frame.asset.nodes[node].light];
        const glm::dmat4 matrix = frame.toEntity * frame.world.matrices[node];
        scene.texels.emplace_back(light.type == Light::Type::Directional ? glm::normalize(matrix[2]) : matrix[3]);
        scene.texels.emplace_back(light.color * light.intensity, 0);
        ++scene.lights.y;
    }
    // The shader's loop runs at least once, so hidden lights leave a black one.
    if (scene.lights.y == 0 && !frame.asset.lights.empty()) {
        scene.texels.insert(scene.texels.end(), 2, glm::vec4(0));
        scene.lights.y = 1;
    }
}

/// Adds the eight walks of a tree over the shown shapes from `first` to `end`.
glm::ivec2 addTree(TracedScene &scene, const std::vector<Placed> &shapes, int first, int end,
                   std::span<const glm::vec4> grids) {
    std::vector<Bounds> boxes;
    std::vector<int> members;
    std::vector<int> costs;
    for (int i = first; i < end; ++i) {
        if (!shapes[i].shown)
            continue;
        const Shape &shape = shapes[i].shape;
        const glm::vec4 grid = shape.kind == Shape::Kind::Voxels ? grids[shape.voxelGrid] : glm::vec4(0);
        boxes.push_back(shapes[i].box);
        members.push_back(i);
        costs.push_back(1 + int(grid.x + grid.y + grid.z));
    }
    const Bvh tree(boxes);
    const auto start = int(scene.texels.size());
    std::vector<Bvh::Step> steps;
    for (int octant = 0; octant < 8; ++octant) {
        steps = tree.walk(octant);
        for (const Bvh::Step &step : steps) {
            scene.texels.emplace_back(step.box.min, step.skip);
            scene.texels.emplace_back(step.box.max, step.leaf < 0 ? -1 : members[step.leaf]);
        }
    }
    scene.longestWalk += longestWalk(steps, costs);
    return {start, steps.size()};
}

} // namespace

TracedScene::TracedScene(const Frame &frame, const StoredImages &images, std::span<const glm::vec4> grids) {
    const std::vector<Placed> shapes = placedShapes(frame, grids);
    texels.resize(shapes.size() * texelsPerShape);
    const size_t firstGrid = texels.size();
    texels.insert(texels.end(), grids.begin(), grids.end());
    const size_t firstMaterial = texels.size();
    addMaterials(*this, frame.pose.materials, images);
    addLights(*this, frame);

    for (size_t i = 0; i < shapes.size(); ++i) {
        const Shape &shape = shapes[i].shape;
        const size_t material = firstMaterial + 3 * (shape.material < 0 ? frame.pose.materials.size() : shape.material);
        for (int row = 0; row < 3; ++row)
            texels[i * texelsPerShape + row] = glm::row(shapes[i].toLocal, row);
        texels[i * texelsPerShape + 3] = {int(shape.kind), material, firstGrid + std::max(shape.voxelGrid, 0), 0};
        reflects |= texels[material].w != 0;
        hasTextures |= shape.kind != Shape::Kind::Voxels && texels[material + 2].x > 0;
    }

    const auto endOf = [&](Shape::Kind kind) {
        return int(std::ranges::count_if(shapes, [&](const Placed &placed) { return placed.shape.kind <= kind; }));
    };
    const int solids = endOf(Shape::Kind::Cube);
    if (solids <= int(maxDirectShapes))
        directEnds = {endOf(Shape::Kind::Plane), endOf(Shape::Kind::Sphere), solids};
    else
        directEnds = glm::ivec3(std::min(endOf(Shape::Kind::Plane), int(maxDirectShapes)));
    hasSolidTree = directEnds.z < solids;
    hasVoxelTree = solids < int(shapes.size());
    solidTree = addTree(*this, shapes, directEnds.z, solids, grids);
    voxelTree = addTree(*this, shapes, solids, int(shapes.size()), grids);
}

} // namespace Vitrine::RayTrace
