#include <Vitrine/Shapes.h>

#include <algorithm>
#include <numbers>
#include <numeric>
#include <stdexcept>

namespace Vitrine {
namespace {

constexpr int minSegments = 3;

struct SurfacePoint {
    glm::vec3 position;
    glm::vec3 normal; ///< Outward.
    glm::vec3 texCoord;
    glm::vec3 alongU;
    glm::vec3 alongV;
};

/// Appends one surface, facing outward or inward. Its triangles count vertices from its own first.
class SurfaceWriter {
public:
    SurfaceWriter(InterleavedGeometry &geometry, bool outward)
        : m_geometry(geometry), m_vertex(geometry.semantic), m_first(uint32_t(geometry.vertexCount())),
          m_outward(outward) {
        if (geometry.topology != Topology::Triangles)
            throw std::invalid_argument("shapes are added only to a geometry whose topology is Triangles");
        // Vertices that were taken in order would be lost once there are indices.
        if (geometry.indices.empty()) {
            geometry.indices.resize(m_first - m_first % 3);
            std::iota(geometry.indices.begin(), geometry.indices.end(), 0U);
        }
    }

    void addPoint(const SurfacePoint &point) {
        const glm::vec3 normal = m_outward ? point.normal : -point.normal;
        // As in glTF, the bitangent points to the image's top row, where v is 0.
        const glm::vec3 across = glm::cross(normal, point.alongU);
        const float sign = glm::dot(across, point.alongV) > 0 ? -1 : 1;
        m_vertex.set(Semantic::Position, point.position);
        m_vertex.set(Semantic::Normal, normal);
        m_vertex.set(Semantic::TexCoord, point.texCoord);
        m_vertex.set(Semantic::Tangent, glm::vec4(point.alongU, sign));
        m_vertex.set(Semantic::Bitangent, across * sign);
        m_geometry.pushVertex(m_vertex);
    }

    /// Counter-clockwise as seen from outside.
    void addTriangle(uint32_t a, uint32_t b, uint32_t c) {
        if (!m_outward)
            std::swap(b, c);
        m_geometry.indices.insert(m_geometry.indices.end(), {m_first + a, m_first + b, m_first + c});
    }

private:
    InterleavedGeometry &m_geometry;
    VertexAccumulator m_vertex;
    uint32_t m_first;
    bool m_outward;
};

/// Exact at quarter turns, so that seams and poles close.
glm::vec2 onCircle(double turns) {
    const double angle = 2 * std::numbers::pi * (turns - std::floor(turns));
    const glm::dvec2 point(std::cos(angle), std::sin(angle));
    return 4 * turns == std::floor(4 * turns) ? glm::round(point) : point;
}

int divisions(int count, int least) {
    return std::clamp(count, least, maxShapeDivisions);
}

/// A point of an outline, as (distance from the axis, z). The outside is to the right as v grows.
struct Ring {
    glm::vec2 position;
    glm::vec2 normal;
    float v;
};

void revolve(InterleavedGeometry &geometry, const glm::vec3 &origin, const std::vector<Ring> &rings, int numSegments,
             bool outward) {
    const int segments = divisions(numSegments, minSegments);
    SurfaceWriter surface(geometry, outward);
    for (const Ring &ring : rings) {
        for (int segment = 0; segment <= segments; ++segment) {
            const double u = double(segment) / segments;
            const glm::vec2 out = onCircle(u);
            surface.addPoint({origin + glm::vec3(out * ring.position.x, ring.position.y),
                              {out * ring.normal.x, ring.normal.y},
                              {u, ring.v, 0},
                              {-out.y, out.x, 0},
                              {out * -ring.normal.y, ring.normal.x}});
        }
    }
    for (size_t row = 0; row + 1 < rings.size(); ++row) {
        for (int segment = 0; segment < segments; ++segment) {
            const auto below = uint32_t(row * (segments + 1) + segment);
            const uint32_t above = below + segments + 1;
            if (rings[row].position.x != 0)
                surface.addTriangle(below, below + 1, above + 1);
            if (rings[row + 1].position.x != 0)
                surface.addTriangle(below, above + 1, above);
        }
    }
}

/// `facing` is 1 for +Z, or -1.
void addDisc(InterleavedGeometry &geometry, const glm::vec3 &center, float radius, int numSegments, float facing,
             bool outward) {
    const int segments = divisions(numSegments, minSegments);
    SurfaceWriter surface(geometry, outward);
    const auto addPoint = [&](const glm::vec2 &out) {
        surface.addPoint({center + glm::vec3(out * std::abs(radius), 0),
                          {0, 0, facing},
                          {(1 + out.x) / 2, (1 + facing * out.y) / 2, 0},
                          {1, 0, 0},
                          {0, facing, 0}});
    };
    addPoint({0, 0});
    for (int segment = 0; segment < segments; ++segment) {
        addPoint(onCircle(double(segment) / segments));
        const uint32_t next = (segment + 1) % segments + 1;
        if (facing > 0)
            surface.addTriangle(0, segment + 1, next);
        else
            surface.addTriangle(0, next, segment + 1);
    }
}

std::vector<Ring> sphereRings(float radius, int rows, int firstRow, int lastRow) {
    std::vector<Ring> rings;
    for (int row = firstRow; row <= lastRow; ++row) {
        const double v = double(row) / rows;
        const glm::vec2 normal = onCircle(v / 2 - 0.25);
        rings.push_back({normal * std::abs(radius), normal, float(v)});
    }
    return rings;
}

struct Face {
    glm::vec3 normal;
    glm::vec3 alongU;
    glm::vec3 alongV;
};

} // namespace

void addBox(InterleavedGeometry &geometry, float halfX, float halfY, float halfZ, bool drawFrontFace) {
    addBox(geometry, {-halfX, -halfY, -halfZ}, {halfX, halfY, halfZ}, drawFrontFace);
}

void addBox(InterleavedGeometry &geometry, const glm::vec3 &min, const glm::vec3 &max, bool drawFrontFace) {
    const glm::vec3 x(1, 0, 0);
    const glm::vec3 y(0, 1, 0);
    const glm::vec3 z(0, 0, 1);
    for (const Face &face : {Face{-y, x, z}, {x, y, z}, {y, -x, z}, {-x, -y, z}, {-z, x, -y}, {z, x, y}}) {
        SurfaceWriter surface(geometry, drawFrontFace);
        for (const glm::vec2 &uv : {glm::vec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
            const glm::vec3 corner = face.normal + face.alongU * (2 * uv.x - 1) + face.alongV * (2 * uv.y - 1);
            const glm::vec3 position =
                glm::mix(glm::min(min, max), glm::max(min, max), glm::greaterThan(corner, glm::vec3(0)));
            surface.addPoint({position, face.normal, {uv, 0}, face.alongU, face.alongV});
        }
        surface.addTriangle(0, 1, 3);
        surface.addTriangle(0, 3, 2);
    }
}

void addSphere(InterleavedGeometry &geometry, const glm::vec3 &origin, float radius, int numSegments, int numRows,
               bool drawFrontFace) {
    const int rows = divisions(numRows, 2);
    revolve(geometry, origin, sphereRings(radius, rows, 0, rows), numSegments, drawFrontFace);
}

void addHalfSphere(InterleavedGeometry &geometry, const glm::vec3 &origin, float radius, int numSegments, int numRows,
                   bool top, bool drawFrontFace) {
    const int rows = divisions(numRows, 2);
    revolve(geometry, origin, sphereRings(radius, rows, top ? rows / 2 : 0, top ? rows : rows / 2), numSegments,
            drawFrontFace);
}

void addCylinder(InterleavedGeometry &geometry, const glm::vec3 &origin, float radius, float height, int numSegments,
                 bool drawFrontFace, bool createBottom, bool createTop) {
    const glm::vec3 up(0, 0, std::abs(height) / 2);
    addCylinderBody(geometry, origin, radius, height, numSegments, drawFrontFace);
    if (createBottom)
        addDisc(geometry, origin - up, radius, numSegments, -1, drawFrontFace);
    if (createTop)
        addDisc(geometry, origin + up, radius, numSegments, 1, drawFrontFace);
}

void addCylinderBody(InterleavedGeometry &geometry, const glm::vec3 &origin, float radius, float height,
                     int numSegments, bool drawFrontFace) {
    const glm::vec2 rim = glm::abs(glm::vec2(radius, height / 2));
    revolve(geometry, origin, {{{rim.x, -rim.y}, {1, 0}, 0}, {rim, {1, 0}, 1}}, numSegments, drawFrontFace);
}

void addCone(InterleavedGeometry &geometry, const glm::vec3 &origin, float radius, float height, int numSegments,
             int numRows, bool createBottom) {
    const int rows = divisions(numRows, 1);
    const glm::vec2 size = glm::abs(glm::vec2(radius, height));
    const float slope = std::atan2(size.x, size.y);
    std::vector<Ring> rings;
    for (int row = 0; row <= rows; ++row) {
        const float v = float(row) / float(rows);
        rings.push_back({size * glm::vec2(1 - v, v), {std::cos(slope), std::sin(slope)}, v});
    }
    revolve(geometry, origin, rings, numSegments, true);
    if (createBottom)
        addDisc(geometry, origin, radius, numSegments, -1, true);
}

void addCapsule(InterleavedGeometry &geometry, const glm::vec3 &origin, float radius, float cylinderHeight,
                int numSegments, int numRows, bool drawFrontFace, bool createBottom, bool createTop) {
    const glm::vec3 up(0, 0, std::abs(cylinderHeight) / 2);
    const int rows = numRows - numRows % 2;
    addCylinderBody(geometry, origin, radius, cylinderHeight, numSegments, drawFrontFace);
    if (createBottom)
        addHalfSphere(geometry, origin - up, radius, numSegments, rows, false, drawFrontFace);
    if (createTop)
        addHalfSphere(geometry, origin + up, radius, numSegments, rows, true, drawFrontFace);
}

void addTorus(InterleavedGeometry &geometry, const glm::vec3 &origin, float radius, float tubeRadius, int numSegments,
              int numRows, bool drawFrontFace) {
    const int rows = divisions(numRows, 3);
    std::vector<Ring> rings;
    for (int row = 0; row <= rows; ++row) {
        const double v = double(row) / rows;
        const glm::vec2 normal = -onCircle(v);
        rings.push_back({glm::vec2(std::abs(radius), 0) + normal * std::abs(tubeRadius), normal, float(v)});
    }
    revolve(geometry, origin, rings, numSegments, drawFrontFace);
}

void addQuad(InterleavedGeometry &geometry, const glm::vec3 &corner, const glm::vec3 &widthVec,
             const glm::vec3 &heightVec, float l, float b, float r, float t, float z) {
    const glm::dvec3 area = glm::cross(glm::dvec3(widthVec), glm::dvec3(heightVec));
    Face face{{0, 0, 1}, {1, 0, 0}, {0, -1, 0}};
    if (glm::length(area) > 0)
        face = {glm::normalize(area), glm::normalize(r < l ? -widthVec : widthVec), t < b ? -heightVec : heightVec};
    SurfaceWriter surface(geometry, true);
    surface.addPoint({corner + heightVec, face.normal, {l, t, z}, face.alongU, face.alongV});
    surface.addPoint({corner, face.normal, {l, b, z}, face.alongU, face.alongV});
    surface.addPoint({corner + widthVec, face.normal, {r, b, z}, face.alongU, face.alongV});
    surface.addPoint({corner + widthVec + heightVec, face.normal, {r, t, z}, face.alongU, face.alongV});
    surface.addTriangle(0, 1, 2);
    surface.addTriangle(0, 2, 3);
}

Asset createSimpleAsset(InterleavedGeometry geometry, const QString &rootName) {
    Asset asset;
    asset.nodes.push_back({.name = rootName, .mesh = 0});
    asset.meshes.push_back({geometry.name});
    geometry.materialIndex = -1;
    asset.meshes.front().geometries.push_back(toGeometry(std::move(geometry)));
    return asset;
}

Asset createFullScreenTriangle() {
    InterleavedGeometry triangle;
    SurfaceWriter surface(triangle, true);
    for (const glm::vec2 &uv : {glm::vec2(0, 0), {2, 0}, {0, 2}})
        surface.addPoint({{uv * 2.0F - 1.0F, 0}, {0, 0, 1}, {uv, 0}, {1, 0, 0}, {0, 1, 0}});
    surface.addTriangle(0, 1, 2);
    return createSimpleAsset(std::move(triangle), "root");
}

} // namespace Vitrine
