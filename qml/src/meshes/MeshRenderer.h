#pragma once

#include <Vitrine/SceneMesh.h>

#include <QPointer>
#include <Qt3DRender/QGeometryRenderer>

namespace Vitrine {

/// A Qt3D component that draws a SceneMesh with any Qt3D material.
class MeshRenderer : public Qt3DRender::QGeometryRenderer {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Vitrine::SceneMesh *mesh READ mesh WRITE setMesh NOTIFY meshChanged)

public:
    using QGeometryRenderer::QGeometryRenderer;

    [[nodiscard]] SceneMesh *mesh() const { return m_mesh; }
    void setMesh(SceneMesh *mesh);

signals:
    void meshChanged();

private:
    void takeGeometry();

    QPointer<SceneMesh> m_mesh;
    QGeometryRenderer *m_made = nullptr;
};

} // namespace Vitrine
