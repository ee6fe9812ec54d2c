#include "VertexMesh.h"

#include <Qml/QmlPlace.h>

#include <Vitrine/DrawList.h>

#include <numeric>

namespace Vitrine {

Geometry VertexMesh::build() const {
    const auto fault = [this](const QString &cause) { return InputError{placeOf(this), "VertexMesh: " + cause}; };
    if (m_layout.value(0) == 0 || std::ranges::any_of(m_layout, [](int size) { return size < 0 || size > 4; }))
        throw fault("layout has from 0 to 4 numbers for each location, and at least 1 for the first");
    const int floats = std::accumulate(m_layout.begin(), m_layout.end(), 0);
    if (m_vertices.size() % floats != 0)
        throw fault(QString("%1 numbers are not whole vertices of %2").arg(m_vertices.size()).arg(floats));
    const qsizetype count = m_vertices.size() / floats;
    for (const int index : m_indices) {
        if (index < 0 || index >= count)
            throw fault(QString("the index %1 is not one of the %2 vertices").arg(index).arg(count));
    }

    Geometry geometry{.topology = Topology(m_primitive)};
    if (!m_indices.isEmpty())
        geometry.indices = DataView::fromIndices({m_indices.begin(), m_indices.end()});
    DataView view{Bytes::fromVector(std::vector<float>(m_vertices.begin(), m_vertices.end())), 0,
                  floats * sizeof(float), size_t(count)};
    const DrawCall standard;
    for (int location = 0; location < m_layout.size(); ++location) {
        view.components = m_layout[location];
        if (view.components > 0)
            geometry.setAttribute(standard.inputAt(location).semantic, standard.inputAt(location).set, view);
        view.offset += view.components * sizeof(float);
    }
    return geometry;
}

} // namespace Vitrine
