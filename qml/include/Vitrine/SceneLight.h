#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/AssignProperty.h>

#include <QColor>
#include <QObject>
#include <QVector3D>
#include <QtQml/qqmlregistration.h>

namespace Vitrine {

/// A directional light of a Scene. Shaders get the scene's first as `dirLight`.
class VITRINE_API SceneLight : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVector3D direction READ direction WRITE setDirection NOTIFY directionChanged)
    Q_PROPERTY(QColor ambient READ ambient WRITE setAmbient NOTIFY ambientChanged)
    Q_PROPERTY(QColor diffuse READ diffuse WRITE setDiffuse NOTIFY diffuseChanged)
    Q_PROPERTY(QColor specular READ specular WRITE setSpecular NOTIFY specularChanged)
    Q_PROPERTY(float falloff READ falloff WRITE setFalloff NOTIFY falloffChanged)

public:
    using QObject::QObject;

    /// The direction in which the light travels. Shaders get it as `position`.
    [[nodiscard]] QVector3D direction() const { return m_direction; }
    void setDirection(const QVector3D &direction) {
        assignProperty(this, m_direction, direction, &SceneLight::directionChanged);
    }
    [[nodiscard]] QColor ambient() const { return m_ambient; }
    void setAmbient(const QColor &ambient) { assignProperty(this, m_ambient, ambient, &SceneLight::ambientChanged); }
    [[nodiscard]] QColor diffuse() const { return m_diffuse; }
    void setDiffuse(const QColor &diffuse) { assignProperty(this, m_diffuse, diffuse, &SceneLight::diffuseChanged); }
    [[nodiscard]] QColor specular() const { return m_specular; }
    void setSpecular(const QColor &specular) {
        assignProperty(this, m_specular, specular, &SceneLight::specularChanged);
    }
    /// A factor, only for shaders of your own.
    [[nodiscard]] float falloff() const { return m_falloff; }
    void setFalloff(float falloff) { assignProperty(this, m_falloff, falloff, &SceneLight::falloffChanged); }

signals:
    void directionChanged();
    void ambientChanged();
    void diffuseChanged();
    void specularChanged();
    void falloffChanged();

private:
    QVector3D m_direction{0, -1, 0};
    QColor m_ambient = QColor::fromRgbF(0.3F, 0.3F, 0.3F);
    QColor m_diffuse = QColor::fromRgbF(0.8F, 0.8F, 0.8F);
    QColor m_specular = QColor::fromRgbF(0.8F, 0.8F, 0.8F);
    float m_falloff = 0;
};

} // namespace Vitrine
