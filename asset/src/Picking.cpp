#include <Vitrine/Picking.h>

#include <Asset/Posed.h>

#include <algorithm>

namespace Vitrine {
namespace {

glm::dvec3 along(const Ray &ray, double distance) {
    return ray.origin + ray.direction * distance;
}

/// The direction is left unnormalised, so that distances along both rays agree.
Ray transformed(const Ray &ray, const glm::dmat4 &matrix) {
    return {matrix * glm::dvec4(ray.origin, 1), matrix * glm::dvec4(ray.direction, 0)};
}

bool comesNear(const Ray &ray, const Bounds &bounds) {
    const glm::dvec3 offset = bounds.center() - ray.origin;
    return glm::length(glm::cross(offset, ray.direction)) <= 1.001 * bounds.radius() * glm::length(ray.direction);
}

class Picker {
public:
    Picker(const Ray &ray, const PickOptions &options) : m_ray(ray), m_options(options) {}

    std::optional<Hit> nearest;
    int node = -1;
    int material = -1;
    int part = -1;

    void plane(const glm::dmat4 &placement) {
        const glm::dmat4 toLocal = glm::inverse(placement);
        const Ray local = transformed(m_ray, toLocal);
        offer(-local.origin.y / local.direction.y, glm::dvec3(0, 1, 0) * glm::dmat3(toLocal));
    }

    void geometry(const Geometry &geometry, const glm::dmat4 &placement, bool bothSides) {
        if (geometry.topology >= Topology::Triangles)
            triangles(geometry, glm::inverse(placement), bothSides);
        else if (m_options.beside)
            pointsAndLines(geometry, placement);
    }

private:
    void offer(double distance, const glm::dvec3 &normal) {
        if (!(distance > 0) || !std::isfinite(distance) || (nearest && nearest->distance <= distance))
            return;
        const glm::dvec3 point = along(m_ray, distance);
        if (!m_options.section || glm::dot(glm::dvec3(*m_options.section), point) <= m_options.section->w)
            nearest = Hit{node,
                          material,
                          point,
                          distance,
                          glm::normalize(glm::dot(normal, m_ray.direction) > 0 ? -normal : normal),
                          part};
    }

    void triangles(const Geometry &geometry, const glm::dmat4 &toLocal, bool bothSides) {
        const Ray ray = transformed(m_ray, toLocal);
        if (!comesNear(ray, geometry.bounds))
            return;
        const DataView &positions = *geometry.attribute(Semantic::Position);
        for (size_t i = 0, count = geometry.triangleCount(); i < count; ++i) {
            const glm::uvec3 corners = geometry.triangle(i);
            const glm::dvec3 a = glm::dvec3(positions.at(corners.x)) - ray.origin;
            const glm::dvec3 b = glm::dvec3(positions.at(corners.y)) - ray.origin;
            const glm::dvec3 c = glm::dvec3(positions.at(corners.z)) - ray.origin;
            // The ray goes through where it passes all three edges on the same side.
            const glm::dvec3 sides = ray.direction * glm::dmat3(glm::cross(a, b), glm::cross(b, c), glm::cross(c, a));
            if (std::max({sides.x, sides.y, sides.z}) <= 0 || (bothSides && std::min({sides.x, sides.y, sides.z}) >= 0))
                offer(glm::dot(a, glm::cross(b, c)) / (sides.x + sides.y + sides.z),
                      glm::cross(b - a, c - a) * glm::dmat3(toLocal));
        }
    }

    void pointsAndLines(const Geometry &geometry, const glm::dmat4 &placement) {
        const DataView &positions = *geometry.attribute(Semantic::Position);
        const size_t count = geometry.elementCount();
        const auto vertex = [&](size_t i) {
            return glm::dvec3(
                placement *
                glm::dvec4(glm::dvec3(positions.at(geometry.indices ? geometry.indices->indexAt(i) : i)), 1));
        };
        const auto across = [&](const glm::dvec3 &v) { return v - m_ray.direction * glm::dot(v, m_ray.direction); };
        for (size_t i = 0; i < count; i += geometry.topology == Topology::Lines ? 2 : 1) {
            glm::dvec3 point = vertex(i);
            if (geometry.topology == Topology::LineLoop || (geometry.topology != Topology::Points && i + 1 < count)) {
                const glm::dvec3 edge = vertex((i + 1) % count) - point;
                if (const double length = glm::dot(across(edge), across(edge)); length > 0)
                    point += edge * std::clamp(glm::dot(across(m_ray.origin - point), across(edge)) / length, 0.0, 1.0);
            }
            const double distance = glm::dot(point - m_ray.origin, m_ray.direction);
            const glm::dvec3 onRay = along(m_ray, distance);
            if (glm::distance(point, onRay) <= glm::distance(along(*m_options.beside, distance), onRay))
                offer(distance, m_ray.direction);
        }
    }

    const Ray &m_ray;
    const PickOptions &m_options;
};

} // namespace

std::optional<Hit> pick(const Asset &asset, const Pose &pose, const WorldState &world, const Ray &ray,
                        const PickOptions &options) {
    Picker picker(ray, options);
    for (const int index : world.shownNodes) {
        if (options.accepts && !options.accepts(index))
            continue;
        const Node &node = asset.nodes[index];
        const Shape *shape = node.shape >= 0 ? &asset.shapes[node.shape] : nullptr;
        picker.node = index;
        picker.part = -1;
        if (shape && shape->kind == Shape::Kind::Plane) {
            picker.material = shape->material;
            picker.plane(world.matrices[index]);
            continue;
        }
        for (const PosedGeometry &posed : posedGeometries(asset, pose, world, index)) {
            picker.part = posed.index;
            picker.material = shape ? shape->material : pose.materialOf(posed.geometry());
            const bool bothSides =
                options.section || (picker.material >= 0 && pose.materials[picker.material].doubleSided);
            for (const glm::dmat4 &placement : posed.placements)
                picker.geometry(posed.geometry(), placement, bothSides);
        }
    }
    return picker.nearest;
}

} // namespace Vitrine
