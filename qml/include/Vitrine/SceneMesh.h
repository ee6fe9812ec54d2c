#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Diagnostic.h>
#include <Vitrine/Geometry.h>

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <memory>

namespace Vitrine {

/// The geometry of a SceneNode. Nodes can share one. QML has a type for each way to make it.
class VITRINE_API SceneMesh : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use FileMesh, VertexMesh, or a shape such as BoxShape.")

public:
    using QObject::QObject;
    explicit SceneMesh(Geometry geometry, QObject *parent = nullptr);

    /// Null if there is none.
    [[nodiscard]] std::shared_ptr<const Geometry> geometry() const;
    void setGeometry(Geometry geometry);
    /// Why there is no geometry, if there should be.
    [[nodiscard]] Diagnostics diagnostics() const;

signals:
    void geometryChanged();

protected:
    /// Has build() called on first use, and again after any property of the subclass has changed.
    void buildFromProperties(const QMetaObject &subclass);
    /// May throw InputError.
    [[nodiscard]] virtual Geometry build() const { return {}; }

private slots:
    void invalidate();

private:
    mutable std::shared_ptr<const Geometry> m_geometry;
    mutable Diagnostics m_diagnostics;
    mutable bool m_stale = false;
};

} // namespace Vitrine
