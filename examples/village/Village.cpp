#include "Village.h"

#include <Vitrine/Pose.h>
#include <Vitrine/Shapes.h>

#include <glm/gtc/matrix_transform.hpp>

#include <random>

using namespace Vitrine;

namespace {

enum Paint { Grass, Gravel, Plaster, Tile, Timber, Stone, Leaves, Water, Gold };

/// The shapes of one mesh, with Z up, gathered by their paint.
class Model {
public:
    InterleavedGeometry &operator[](Paint paint) { return m_parts[paint]; }

    [[nodiscard]] Mesh toMesh(const QString &name) {
        Mesh mesh{name};
        for (auto &[paint, part] : m_parts) {
            part.materialIndex = paint;
            mesh.geometries.push_back(toGeometry(std::move(part)));
        }
        return mesh;
    }

private:
    std::map<Paint, InterleavedGeometry> m_parts;
};

/// Walls, and a roof with its ridge along Y.
void addHall(Model &model, Paint walls, const glm::vec3 &half, float height) {
    addBox(model[walls], {-half.x, -half.y, 0}, {half.x, half.y, height});
    // The gables are the ends of a box that stands on its edge.
    InterleavedGeometry attic;
    addBox(attic, half.x * 0.707F, half.y * 0.999F, half.x * 0.707F);
    transformGeometry(glm::rotate(glm::translate(glm::mat4(1), {0, 0, height}), glm::quarter_pi<float>(), {0, 1, 0}),
                      attic);
    const auto first = uint32_t(model[walls].vertexCount());
    copyAndConvertVertices(model[walls].vertices, model[walls].semantic, attic.vertices, attic.semantic);
    for (const uint32_t index : attic.indices)
        model[walls].indices.push_back(first + index);

    const float reach = half.x + 0.3F;
    const glm::vec3 ridge(0, half.y + 0.3F, height + half.x + 0.05F);
    addQuad(model[Tile], ridge, {0, -2 * ridge.y, 0}, {reach, 0, -reach});
    addQuad(model[Tile], ridge, {-reach, 0, -reach}, {0, -2 * ridge.y, 0});
    addBox(model[Timber], {-0.4F, -half.y - 0.05F, 0}, {0.4F, -half.y, 1.6F});
    for (const float y : {-half.y / 2, half.y / 2})
        addBox(model[Water], {-half.x - 0.03F, y - 0.3F, 0.9F}, {half.x + 0.03F, y + 0.3F, 1.6F});
}

Mesh house() {
    Model model;
    addHall(model, Plaster, {1.6F, 2.2F, 0}, 2.2F);
    addCylinder(model[Stone], {0.7F, 1, 3.5F}, 0.22F, 1.4F, 8);
    return model.toMesh("House");
}

Mesh church() {
    Model model;
    addHall(model, Stone, {2.2F, 3.6F, 0}, 3.4F);
    addCylinder(model[Stone], {0, 4, 4}, 1.5F, 8, 24);
    addCone(model[Tile], {0, 4, 8}, 1.9F, 4, 24, 1);
    addSphere(model[Gold], {0, 4, 12.1F}, 0.3F, 16, 8);
    return model.toMesh("Church");
}

Mesh tree(bool pine) {
    Model model;
    addCylinderBody(model[Timber], {0, 0, 0.7F}, 0.18F, 1.4F, 8);
    if (pine) {
        for (const float tier : {0.0F, 1.0F, 2.0F})
            addCone(model[Leaves], {0, 0, 1 + tier}, 1.3F - 0.3F * tier, 2, 12, 1);
    } else {
        addCapsule(model[Leaves], {0, 0, 2.5F}, 1.1F, 0.7F, 16, 10);
    }
    return model.toMesh(pine ? "Pine" : "Lime");
}

Mesh green() {
    Model model;
    addCylinder(model[Grass], {0, 0, -0.3F}, 23, 0.6F, 96);
    addCylinder(model[Gravel], {0, 0, 0}, 7.5F, 0.04F, 64);
    addCylinder(model[Grass], {0, 0, 0}, 5, 0.08F, 64);
    addTorus(model[Stone], {0, 0, 0.1F}, 2, 0.3F, 32, 12);
    addCylinder(model[Water], {0, 0, 0.1F}, 2, 0.2F, 32);
    addHalfSphere(model[Gold], {0, 0, 0.2F}, 0.5F, 24, 12, true);
    return model.toMesh("Green");
}

Material paint(const QString &name, const glm::vec3 &color, double roughness = 0.9, double metallic = 0) {
    Material material{.name = name, .doubleSided = true};
    material.properties.values = {
        {"baseColorFactor", glm::vec4(color, 1)}, {"roughnessFactor", roughness}, {"metallicFactor", metallic}};
    return material;
}

} // namespace

Asset buildVillage(unsigned seed) {
    Asset village;
    village.materials = {paint("Grass", {0.16, 0.3, 0.07}),    paint("Gravel", {0.5, 0.42, 0.3}),
                         paint("Plaster", {0.85, 0.78, 0.62}), paint("Tile", {0.5, 0.1, 0.05}),
                         paint("Timber", {0.12, 0.06, 0.03}),  paint("Stone", {0.42, 0.41, 0.38}),
                         paint("Leaves", {0.04, 0.16, 0.05}),  paint("Water", {0.05, 0.17, 0.3}, 0.1),
                         paint("Gold", {1, 0.75, 0.3}, 0.3, 1)};
    enum { Green, Church, House, Pine, Lime };
    village.meshes = {green(), church(), house(), tree(true), tree(false)};
    village.nodes = {{.name = "Village", .transform = Transform::fromMatrix(zUpToYUp())}};

    // Each stands at an angle and a distance from the middle, and faces it.
    const auto place = [&](int mesh, double angle, double distance, double scale = 1) {
        const glm::dquat turn = glm::angleAxis(angle, glm::dvec3(0, 0, 1));
        village.nodes[0].children.push_back(int(village.nodes.size()));
        village.nodes.push_back({.name = village.meshes[mesh].name,
                                 .transform = {turn * glm::dvec3(0, distance, 0), turn, glm::dvec3(scale)},
                                 .mesh = mesh});
    };
    std::mt19937 random(seed);
    const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
    constexpr int plots = 12;
    constexpr int trees = 70;
    place(Green, 0, 0);
    place(Church, 0, 12);
    for (int plot = 1; plot < plots; ++plot)
        place(House, glm::two_pi<double>() * plot / plots, between(10.5, 13), between(0.85, 1.15));
    for (int index = 0; index < trees; ++index)
        place(index % 3 == 0 ? Lime : Pine, glm::two_pi<double>() * index / trees, between(18, 21.5),
              between(0.7, 1.2));
    return village;
}
