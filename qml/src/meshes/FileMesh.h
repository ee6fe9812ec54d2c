#pragma once

#include <Vitrine/SceneMesh.h>

#include <QUrl>

namespace Vitrine {

/// All the triangles of a 3D file at rest, as one mesh.
class FileMesh : public Vitrine::SceneMesh {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QUrl source MEMBER m_source NOTIFY sourceChanged)

public:
    explicit FileMesh(QObject *parent = nullptr) : SceneMesh(parent) { buildFromProperties(staticMetaObject); }

signals:
    void sourceChanged();

private:
    [[nodiscard]] Geometry build() const override;

    QUrl m_source;
};

} // namespace Vitrine
