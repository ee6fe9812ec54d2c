#include "ShapeMeshes.h"

#include <Vitrine/QtMath.h>
#include <Vitrine/Shapes.h>

namespace Vitrine {

Geometry ShapeMesh::build() const {
    InterleavedGeometry geometry;
    addTo(geometry);
    return toGeometry(std::move(geometry));
}

void BoxShape::addTo(InterleavedGeometry &geometry) const {
    const glm::dvec3 half = toGlm(m_size) / 2.0;
    addBox(geometry, toGlm(m_origin) - half, toGlm(m_origin) + half, m_frontFace);
}

void SphereShape::addTo(InterleavedGeometry &geometry) const {
    addSphere(geometry, toGlm(m_origin), m_radius, m_segments, m_rows, m_frontFace);
}

void HalfSphereShape::addTo(InterleavedGeometry &geometry) const {
    addHalfSphere(geometry, toGlm(m_origin), m_radius, m_segments, m_rows, m_top, m_frontFace);
}

void CylinderShape::addTo(InterleavedGeometry &geometry) const {
    addCylinder(geometry, toGlm(m_origin), m_radius, m_height, m_segments, m_frontFace, m_bottom, m_top);
}

void ConeShape::addTo(InterleavedGeometry &geometry) const {
    addCone(geometry, toGlm(m_origin), m_radius, m_height, m_segments, m_rows, m_bottom);
}

void CapsuleShape::addTo(InterleavedGeometry &geometry) const {
    addCapsule(geometry, toGlm(m_origin), m_radius, m_height, m_segments, m_rows, m_frontFace, m_bottom, m_top);
}

void TorusShape::addTo(InterleavedGeometry &geometry) const {
    addTorus(geometry, toGlm(m_origin), m_radius, m_tubeRadius, m_segments, m_rows, m_frontFace);
}

void QuadShape::addTo(InterleavedGeometry &geometry) const {
    addQuad(geometry, toGlm(m_corner), toGlm(m_widthVector), toGlm(m_heightVector), float(m_cornerUv.x()),
            float(m_cornerUv.y()), float(m_oppositeUv.x()), float(m_oppositeUv.y()));
}

} // namespace Vitrine
