#pragma once

#include <Vitrine/SceneMesh.h>

namespace Vitrine {

/// Interleaved numbers. `layout` has the count of them for each location of the shader, or 0 to skip one.
class VertexMesh : public Vitrine::SceneMesh {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QList<int> layout MEMBER m_layout NOTIFY layoutChanged)
    Q_PROPERTY(QList<qreal> vertices MEMBER m_vertices NOTIFY verticesChanged)
    Q_PROPERTY(QList<int> indices MEMBER m_indices NOTIFY indicesChanged)
    Q_PROPERTY(Primitive primitive MEMBER m_primitive NOTIFY primitiveChanged)

public:
    /// As Vitrine::Topology.
    enum Primitive { Points, Lines, LineLoop, LineStrip, Triangles, TriangleStrip, TriangleFan };
    Q_ENUM(Primitive)

    explicit VertexMesh(QObject *parent = nullptr) : SceneMesh(parent) { buildFromProperties(staticMetaObject); }

signals:
    void layoutChanged();
    void verticesChanged();
    void indicesChanged();
    void primitiveChanged();

private:
    [[nodiscard]] Geometry build() const override;

    QList<int> m_layout{3, 3, 3, 2};
    QList<qreal> m_vertices;
    QList<int> m_indices;
    Primitive m_primitive = Triangles;
};

} // namespace Vitrine
