#include "TightFit.h"

#include <Asset/Posed.h>

namespace Vitrine::App {
namespace {

constexpr double filledShare = 0.9;
/// Past this many, the boxes of further geometries stand for their vertices.
constexpr size_t mostVertices = 20'000'000;

} // namespace

TightFit::TightFit(Viewpoint view, double aspectRatio)
    : m_view(std::move(view)), m_aspectRatio(aspectRatio), m_toCamera(glm::mat3_cast(glm::inverse(m_view.rotation))),
      m_slope(glm::dvec2(aspectRatio, 1) *
              (m_view.lens.orthographic ? 0 : filledShare * std::tan(m_view.lens.verticalFov / 2))) {}

void TightFit::add(const glm::dvec3 &point) {
    const glm::dvec3 seen = m_toCamera * point;
    if (!std::isfinite(seen.x + seen.y + seen.z))
        return;
    m_seen.add(seen);
    m_high = glm::max(m_high, glm::dvec2(seen) + m_slope * seen.z);
    m_low = glm::min(m_low, glm::dvec2(seen) - m_slope * seen.z);
}

void TightFit::add(const Bounds &bounds) {
    for (int i = 0; i < 8 && !bounds.empty(); ++i)
        add(bounds.corner(i));
}

void TightFit::add(const Asset &asset, const Pose &pose, const WorldState &world) {
    size_t vertices = 0;
    for (const int index : world.shownNodes) {
        const Node &node = asset.nodes[index];
        if (node.shape >= 0 && (node.mesh < 0 || asset.shapes[node.shape].kind == Shape::Kind::Plane)) {
            add(nodeBounds(asset, pose, world, index));
            continue;
        }
        for (const PosedGeometry &posed : posedGeometries(asset, pose, world, index)) {
            const Geometry &geometry = posed.geometry();
            const DataView *positions = geometry.attribute(Semantic::Position);
            for (const glm::dmat4 &matrix : posed.placements) {
                vertices += geometry.vertexCount();
                if (vertices > mostVertices)
                    add(geometry.bounds.transformed(matrix));
                for (size_t i = 0; vertices <= mostVertices && i < positions->count; ++i)
                    add(glm::dvec3(matrix * glm::dvec4(positions->at(i))));
            }
        }
    }
}

Viewpoint TightFit::viewpoint() const {
    Viewpoint view = m_view;
    const double radius = m_seen.radius();
    if (radius == 0) {
        view.frame(m_seen.transformed(glm::mat4_cast(view.rotation)), m_aspectRatio);
        return view;
    }
    const glm::dvec2 half = (m_high - m_low) / 2.0;
    double depth = m_seen.max.z + 2 * radius;
    if (view.lens.orthographic)
        view.lens.halfSize =
            glm::dvec2(m_aspectRatio, 1) * std::max({half.y, half.x / m_aspectRatio, 1e-6 * radius}) / filledShare;
    else
        depth = std::max({half.x / m_slope.x, half.y / m_slope.y, m_seen.max.z + radius / 20});
    view.position = view.rotation * glm::dvec3((m_high + m_low) / 2.0, depth);
    return view;
}

} // namespace Vitrine::App
