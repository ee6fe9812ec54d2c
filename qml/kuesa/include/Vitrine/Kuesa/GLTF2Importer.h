#pragma once

#include <Vitrine/AssignProperty.h>
#include <Vitrine/GLTF2Importer.h>

namespace Vitrine::Kuesa {

class VITRINE_API GLTF2Options : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(bool generateTangents READ generateTangents WRITE setGenerateTangents NOTIFY generateTangentsChanged)
    Q_PROPERTY(bool generateNormals READ generateNormals WRITE setGenerateNormals NOTIFY generateNormalsChanged)

public:
    using QObject::QObject;

    /// A hint: tangents are always made where a material needs them.
    [[nodiscard]] bool generateTangents() const { return m_generateTangents; }
    void setGenerateTangents(bool value) {
        assignProperty(this, m_generateTangents, value, &GLTF2Options::generateTangentsChanged);
    }
    /// A hint: a mesh with no normals is always shaded flat.
    [[nodiscard]] bool generateNormals() const { return m_generateNormals; }
    void setGenerateNormals(bool value) {
        assignProperty(this, m_generateNormals, value, &GLTF2Options::generateNormalsChanged);
    }

signals:
    void generateTangentsChanged();
    void generateNormalsChanged();

private:
    bool m_generateTangents = false;
    bool m_generateNormals = false;
};

/// Vitrine's importer, with `asynchronous` off and `assignNames` on.
class VITRINE_API GLTF2Importer : public Vitrine::GLTF2Importer {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Vitrine::Kuesa::GLTF2Options *options READ options CONSTANT)

public:
    explicit GLTF2Importer(Qt3DCore::QNode *parent = nullptr) : Vitrine::GLTF2Importer(parent) {
        setAsynchronous(false);
        setAssignNames(true);
    }

    [[nodiscard]] GLTF2Options *options() const { return m_options; }

private:
    GLTF2Options *m_options = new GLTF2Options(this);
};

} // namespace Vitrine::Kuesa
