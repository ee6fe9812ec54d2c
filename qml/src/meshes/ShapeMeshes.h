#pragma once

#include <Vitrine/InterleavedGeometry.h>
#include <Vitrine/SceneMesh.h>

#include <QPointF>
#include <QVector3D>

namespace Vitrine {

/// The shapes of Shapes.h for QML, with its parameters and its Z axis.
class ShapeMesh : public Vitrine::SceneMesh {
    Q_OBJECT
    QML_ANONYMOUS

protected:
    using SceneMesh::SceneMesh;
    virtual void addTo(InterleavedGeometry &geometry) const = 0;

private:
    [[nodiscard]] Geometry build() const override;
};

class RoundShape : public Vitrine::ShapeMesh {
    Q_OBJECT
    QML_ANONYMOUS
    /// In scene units.
    Q_PROPERTY(QVector3D origin MEMBER m_origin NOTIFY originChanged)
    /// In scene units.
    Q_PROPERTY(float radius MEMBER m_radius NOTIFY radiusChanged)
    /// A count, round the axis.
    Q_PROPERTY(int segments MEMBER m_segments NOTIFY segmentsChanged)

signals:
    void originChanged();
    void radiusChanged();
    void segmentsChanged();

protected:
    using ShapeMesh::ShapeMesh;

    QVector3D m_origin;
    float m_radius = 0.5F;
    int m_segments = 32;
};

class BoxShape : public Vitrine::ShapeMesh {
    Q_OBJECT
    QML_ELEMENT
    /// In scene units.
    Q_PROPERTY(QVector3D origin MEMBER m_origin NOTIFY originChanged)
    /// In scene units.
    Q_PROPERTY(QVector3D size MEMBER m_size NOTIFY sizeChanged)
    /// Off, it is inside out.
    Q_PROPERTY(bool frontFace MEMBER m_frontFace NOTIFY frontFaceChanged)

public:
    explicit BoxShape(QObject *parent = nullptr) : ShapeMesh(parent) { buildFromProperties(staticMetaObject); }

signals:
    void originChanged();
    void sizeChanged();
    void frontFaceChanged();

private:
    void addTo(InterleavedGeometry &geometry) const override;

    QVector3D m_origin;
    QVector3D m_size{1, 1, 1};
    bool m_frontFace = true;
};

class SphereShape : public Vitrine::RoundShape {
    Q_OBJECT
    QML_ELEMENT
    /// A count.
    Q_PROPERTY(int rows MEMBER m_rows NOTIFY rowsChanged)
    /// Off, it is inside out.
    Q_PROPERTY(bool frontFace MEMBER m_frontFace NOTIFY frontFaceChanged)

public:
    explicit SphereShape(QObject *parent = nullptr) : RoundShape(parent) { buildFromProperties(staticMetaObject); }

signals:
    void rowsChanged();
    void frontFaceChanged();

private:
    void addTo(InterleavedGeometry &geometry) const override;

    int m_rows = 16;
    bool m_frontFace = true;
};

class HalfSphereShape : public Vitrine::RoundShape {
    Q_OBJECT
    QML_ELEMENT
    /// A count.
    Q_PROPERTY(int rows MEMBER m_rows NOTIFY rowsChanged)
    Q_PROPERTY(bool top MEMBER m_top NOTIFY topChanged)
    /// Off, it is inside out.
    Q_PROPERTY(bool frontFace MEMBER m_frontFace NOTIFY frontFaceChanged)

public:
    explicit HalfSphereShape(QObject *parent = nullptr) : RoundShape(parent) { buildFromProperties(staticMetaObject); }

signals:
    void rowsChanged();
    void topChanged();
    void frontFaceChanged();

private:
    void addTo(InterleavedGeometry &geometry) const override;

    int m_rows = 16;
    bool m_top = true;
    bool m_frontFace = true;
};

class CylinderShape : public Vitrine::RoundShape {
    Q_OBJECT
    QML_ELEMENT
    /// In scene units.
    Q_PROPERTY(float height MEMBER m_height NOTIFY heightChanged)
    /// Off, it is inside out.
    Q_PROPERTY(bool frontFace MEMBER m_frontFace NOTIFY frontFaceChanged)
    Q_PROPERTY(bool bottom MEMBER m_bottom NOTIFY bottomChanged)
    Q_PROPERTY(bool top MEMBER m_top NOTIFY topChanged)

public:
    explicit CylinderShape(QObject *parent = nullptr) : RoundShape(parent) { buildFromProperties(staticMetaObject); }

signals:
    void heightChanged();
    void frontFaceChanged();
    void bottomChanged();
    void topChanged();

private:
    void addTo(InterleavedGeometry &geometry) const override;

    float m_height = 1;
    bool m_frontFace = true;
    bool m_bottom = true;
    bool m_top = true;
};

class ConeShape : public Vitrine::RoundShape {
    Q_OBJECT
    QML_ELEMENT
    /// In scene units.
    Q_PROPERTY(float height MEMBER m_height NOTIFY heightChanged)
    /// A count.
    Q_PROPERTY(int rows MEMBER m_rows NOTIFY rowsChanged)
    Q_PROPERTY(bool bottom MEMBER m_bottom NOTIFY bottomChanged)

public:
    explicit ConeShape(QObject *parent = nullptr) : RoundShape(parent) { buildFromProperties(staticMetaObject); }

signals:
    void heightChanged();
    void rowsChanged();
    void bottomChanged();

private:
    void addTo(InterleavedGeometry &geometry) const override;

    float m_height = 1;
    int m_rows = 1;
    bool m_bottom = true;
};

class CapsuleShape : public Vitrine::RoundShape {
    Q_OBJECT
    QML_ELEMENT
    /// In scene units.
    Q_PROPERTY(float height MEMBER m_height NOTIFY heightChanged)
    /// A count.
    Q_PROPERTY(int rows MEMBER m_rows NOTIFY rowsChanged)
    /// Off, it is inside out.
    Q_PROPERTY(bool frontFace MEMBER m_frontFace NOTIFY frontFaceChanged)
    Q_PROPERTY(bool bottom MEMBER m_bottom NOTIFY bottomChanged)
    Q_PROPERTY(bool top MEMBER m_top NOTIFY topChanged)

public:
    explicit CapsuleShape(QObject *parent = nullptr) : RoundShape(parent) { buildFromProperties(staticMetaObject); }

signals:
    void heightChanged();
    void rowsChanged();
    void frontFaceChanged();
    void bottomChanged();
    void topChanged();

private:
    void addTo(InterleavedGeometry &geometry) const override;

    float m_height = 1;
    int m_rows = 16;
    bool m_frontFace = true;
    bool m_bottom = true;
    bool m_top = true;
};

class TorusShape : public Vitrine::RoundShape {
    Q_OBJECT
    QML_ELEMENT
    /// In scene units.
    Q_PROPERTY(float tubeRadius MEMBER m_tubeRadius NOTIFY tubeRadiusChanged)
    /// A count.
    Q_PROPERTY(int rows MEMBER m_rows NOTIFY rowsChanged)
    /// Off, it is inside out.
    Q_PROPERTY(bool frontFace MEMBER m_frontFace NOTIFY frontFaceChanged)

public:
    explicit TorusShape(QObject *parent = nullptr) : RoundShape(parent) { buildFromProperties(staticMetaObject); }

signals:
    void tubeRadiusChanged();
    void rowsChanged();
    void frontFaceChanged();

private:
    void addTo(InterleavedGeometry &geometry) const override;

    float m_tubeRadius = 0.2F;
    int m_rows = 16;
    bool m_frontFace = true;
};

class QuadShape : public Vitrine::ShapeMesh {
    Q_OBJECT
    QML_ELEMENT
    /// In scene units.
    Q_PROPERTY(QVector3D corner MEMBER m_corner NOTIFY cornerChanged)
    /// In scene units.
    Q_PROPERTY(QVector3D widthVector MEMBER m_widthVector NOTIFY widthVectorChanged)
    /// In scene units.
    Q_PROPERTY(QVector3D heightVector MEMBER m_heightVector NOTIFY heightVectorChanged)
    /// In texture coordinates.
    Q_PROPERTY(QPointF cornerUv MEMBER m_cornerUv NOTIFY cornerUvChanged)
    /// In texture coordinates.
    Q_PROPERTY(QPointF oppositeUv MEMBER m_oppositeUv NOTIFY oppositeUvChanged)

public:
    explicit QuadShape(QObject *parent = nullptr) : ShapeMesh(parent) { buildFromProperties(staticMetaObject); }

signals:
    void cornerChanged();
    void widthVectorChanged();
    void heightVectorChanged();
    void cornerUvChanged();
    void oppositeUvChanged();

private:
    void addTo(InterleavedGeometry &geometry) const override;

    QVector3D m_corner{-0.5F, -0.5F, 0};
    QVector3D m_widthVector{1, 0, 0};
    QVector3D m_heightVector{0, 1, 0};
    QPointF m_cornerUv;
    QPointF m_oppositeUv{1, 1};
};

} // namespace Vitrine
