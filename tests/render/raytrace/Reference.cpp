#include "Reference.h"

#include <glm/gtc/matrix_transform.hpp>

namespace Vitrine::Test {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

glm::dvec3 mixed(const glm::dvec3 &a, const glm::dvec3 &b) {
    return a + b - a * b / 1.88;
}

/// The distance, and the normal there.
std::pair<double, glm::dvec3> enter(Shape::Kind kind, const glm::dvec3 &origin, const glm::dvec3 &direction) {
    if (kind == Shape::Kind::Plane)
        return {-origin.y / direction.y, {0, 1, 0}};
    if (kind == Shape::Kind::Sphere) {
        const double a = glm::dot(direction, direction);
        const double b = glm::dot(origin, direction);
        const double root = b * b - a * (glm::dot(origin, origin) - 1);
        const double distance = root < 0 ? never : (-b - std::sqrt(root)) / a;
        return {distance, origin + distance * direction};
    }
    for (int axis = 0; axis < 3; ++axis) {
        glm::dvec3 normal(0);
        normal[axis] = direction[axis] > 0 ? -1 : 1;
        const double distance = (normal[axis] / 2 - origin[axis]) / direction[axis];
        const glm::dvec3 point = glm::abs(origin + distance * direction);
        if (point[(axis + 1) % 3] <= 0.5 && point[(axis + 2) % 3] <= 0.5)
            return {distance, normal};
    }
    return {never, {}};
}

} // namespace

Reference::Reference(const Asset &asset) : m_sky(asset.sky->value("color").toVec4()) {
    for (const Node &node : asset.nodes) {
        const glm::dmat4 matrix = node.transform.matrix();
        if (node.light >= 0) {
            const Light &light = asset.lights[node.light];
            m_lamps.push_back({matrix[light.type == Light::Type::Point ? 3 : 2], light.color * light.intensity});
            continue;
        }
        const Shape &shape = asset.shapes[node.shape];
        const Properties &material = asset.materials[shape.material].properties;
        if (shape.kind == Shape::Kind::Voxels)
            addCells(asset, shape, matrix);
        else
            m_solids.push_back(
                {shape.kind, glm::inverse(matrix), &material, glm::vec3(material.value("color").toVec4())});
    }
}

void Reference::addCells(const Asset &asset, const Shape &shape, const glm::dmat4 &matrix) {
    const VoxelGrid &grid = asset.voxelGrids[shape.voxelGrid];
    const Properties &material = asset.materials[shape.material].properties;
    const QImage &palette = asset.images[asset.textures[material.texture("color")->texture].image].pixels;
    const glm::dmat4 cells = glm::scale(glm::translate(matrix, glm::dvec3(-0.5)), 1.0 / glm::dvec3(grid.size));
    for (int i = 0; i < int(grid.cells.size()); ++i) {
        if (const uchar index = grid.cells.data()[i]) {
            const glm::dvec3 cell(i % grid.size.x, i / grid.size.x % grid.size.y, i / grid.size.x / grid.size.y);
            const QColor color = palette.pixelColor(index, 0);
            m_solids.push_back({Shape::Kind::Cube, glm::inverse(glm::translate(cells, cell + 0.5)), &material,
                                glm::dvec3(color.redF(), color.greenF(), color.blueF()), true});
        }
    }
}

Reference::Hit Reference::trace(const Ray &ray, double end) const {
    Hit hit{end};
    for (const Solid &solid : m_solids) {
        const auto [distance, normal] =
            enter(solid.kind, solid.toLocal * glm::dvec4(ray.origin, 1), solid.toLocal * glm::dvec4(ray.direction, 0));
        if (distance > (solid.isCell ? -1e-9 : 0.01) && distance < hit.distance)
            hit = {distance, &solid, glm::normalize(normal * glm::dmat3(solid.toLocal))};
    }
    return hit;
}

glm::dvec3 Reference::lightAlong(const Ray &ray, int reflectionsLeft) const {
    const Hit hit = trace(ray, never);
    if (!hit.solid)
        return m_sky;
    const auto factor = [&](const char *name) { return double(hit.solid->material->value(name).toFloat()); };
    const glm::dvec3 point = ray.origin + hit.distance * ray.direction;
    glm::dvec3 light(factor("ambient"));
    for (const Lamp &lamp : m_lamps) {
        const glm::dvec3 toLamp = glm::dvec3(lamp.place) - point * lamp.place.w;
        const glm::dvec3 l = glm::normalize(toLamp);
        if (trace({point, l}, lamp.place.w > 0 ? glm::length(toLamp) : never).solid)
            continue;
        const glm::dvec3 color = lamp.color / glm::dot(toLamp, toLamp);
        light = mixed(light, factor("diffuse") * color * std::max(0.0, glm::dot(hit.normal, l)));
        light = mixed(light,
                      factor("specular") * color * std::max(0.0, glm::dot(ray.direction, glm::reflect(l, hit.normal))));
    }
    if (reflectionsLeft > 0 && factor("reflection") > 0)
        light = mixed(light, factor("reflection") *
                                 lightAlong({point, glm::reflect(ray.direction, hit.normal)}, reflectionsLeft - 1));
    return light * hit.solid->color;
}

QColor Reference::shown(const Ray &ray) const {
    const glm::dvec3 light = glm::max(lightAlong(ray, 3), 0.0);
    const glm::vec3 color = glm::pow(light / (1.0 + light), glm::dvec3(1 / 2.2));
    return QColor::fromRgbF(color.r, color.g, color.b);
}

} // namespace Vitrine::Test
