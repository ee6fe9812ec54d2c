#include <Vitrine/SceneMesh.h>

#include <QMetaProperty>

namespace Vitrine {

namespace {

std::shared_ptr<const Geometry> withBounds(Geometry geometry) {
    geometry.updateBounds();
    return std::make_shared<const Geometry>(std::move(geometry));
}

} // namespace

SceneMesh::SceneMesh(Geometry geometry, QObject *parent)
    : QObject(parent), m_geometry(withBounds(std::move(geometry))) {}

std::shared_ptr<const Geometry> SceneMesh::geometry() const {
    if (std::exchange(m_stale, false)) {
        m_geometry.reset();
        m_diagnostics.clear();
        try {
            m_geometry = withBounds(build());
        } catch (const InputError &error) {
            m_diagnostics = {error.diagnostic()};
        }
    }
    return m_geometry;
}

void SceneMesh::setGeometry(Geometry geometry) {
    m_geometry = withBounds(std::move(geometry));
    m_diagnostics.clear();
    m_stale = false;
    emit geometryChanged();
}

Diagnostics SceneMesh::diagnostics() const {
    return geometry() ? Diagnostics() : m_diagnostics;
}

void SceneMesh::buildFromProperties(const QMetaObject &subclass) {
    const QMetaMethod slot = staticMetaObject.method(staticMetaObject.indexOfSlot("invalidate()"));
    for (int i = staticMetaObject.propertyCount(); i < subclass.propertyCount(); ++i)
        connect(this, subclass.property(i).notifySignal(), this, slot);
    m_stale = true;
}

void SceneMesh::invalidate() {
    if (!std::exchange(m_stale, true))
        emit geometryChanged();
}

} // namespace Vitrine
