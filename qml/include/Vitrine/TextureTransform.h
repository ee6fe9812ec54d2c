#pragma once

#include <Vitrine/Api.h>

#include <QGenericMatrix>
#include <QVector2D>
#include <QtQml/qqmlregistration.h>

#include <QObject>

namespace Vitrine {

class MaterialProperties;

/// How one of a material's maps lies on its texture coordinates, as in KHR_texture_transform.
class VITRINE_API TextureTransform : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QVector2D offset READ offset WRITE setOffset NOTIFY offsetChanged)
    Q_PROPERTY(QVector2D scale READ scale WRITE setScale NOTIFY scaleChanged)
    Q_PROPERTY(float rotation READ rotation WRITE setRotation NOTIFY rotationChanged)
    Q_PROPERTY(QMatrix3x3 matrix READ matrix NOTIFY matrixChanged)

public:
    /// In texture coordinates.
    [[nodiscard]] QVector2D offset() const;
    void setOffset(const QVector2D &offset);
    /// A factor.
    [[nodiscard]] QVector2D scale() const;
    void setScale(const QVector2D &scale);
    /// In radians.
    [[nodiscard]] float rotation() const;
    void setRotation(float rotation);
    /// From the mesh's coordinates to the image's.
    [[nodiscard]] QMatrix3x3 matrix() const;

signals:
    void offsetChanged();
    void scaleChanged();
    void rotationChanged();
    void matrixChanged();

private:
    friend class MaterialProperties;
    TextureTransform(MaterialProperties &material, const QString &map);

    MaterialProperties &m_material;
};

} // namespace Vitrine
