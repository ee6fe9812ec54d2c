#include "MeshRenderer.h"

#include <Vitrine/GeometryRenderer.h>

namespace Vitrine {

void MeshRenderer::setMesh(SceneMesh *mesh) {
    if (m_mesh == mesh)
        return;
    if (m_mesh)
        m_mesh->disconnect(this);
    m_mesh = mesh;
    // Queued, so that several changes make one geometry.
    if (mesh)
        connect(mesh, &SceneMesh::geometryChanged, this, &MeshRenderer::takeGeometry, Qt::QueuedConnection);
    QMetaObject::invokeMethod(this, &MeshRenderer::takeGeometry, Qt::QueuedConnection);
    emit meshChanged();
}

void MeshRenderer::takeGeometry() {
    setView(nullptr);
    delete std::exchange(m_made, nullptr);
    if (m_mesh && !m_mesh->geometry() && !m_mesh->diagnostics().empty())
        qWarning().noquote() << toText(m_mesh->diagnostics());
    if (!m_mesh || !m_mesh->geometry())
        return;
    m_made = makeGeometryRenderer(*m_mesh->geometry());
    m_made->setParent(this);
    setView(m_made->view());
    setMinPoint(m_made->minPoint());
    setMaxPoint(m_made->maxPoint());
}

} // namespace Vitrine
