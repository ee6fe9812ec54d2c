#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Node.h>

#include <Qt3DCore/QComponent>

#include <QColor>
#include <QSize>
#include <QVector3D>
#include <QtQml/qqmlregistration.h>

namespace Vitrine {

/// A light of KHR_lights_punctual: one of a file's, or a component that lights imported materials from an entity of the
/// program's own. Qt3D's own materials do not see it.
class VITRINE_API PunctualLight : public Qt3DCore::QComponent {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Type type READ type WRITE setType NOTIFY typeChanged)
    Q_PROPERTY(QColor color READ color WRITE setColor NOTIFY colorChanged)
    Q_PROPERTY(float intensity READ intensity WRITE setIntensity NOTIFY intensityChanged)
    Q_PROPERTY(float range READ range WRITE setRange NOTIFY rangeChanged)
    Q_PROPERTY(float innerConeAngle READ innerConeAngle WRITE setInnerConeAngle NOTIFY innerConeAngleChanged)
    Q_PROPERTY(float outerConeAngle READ outerConeAngle WRITE setOuterConeAngle NOTIFY outerConeAngleChanged)
    Q_PROPERTY(QVector3D localDirection READ direction WRITE setDirection NOTIFY directionChanged)
    Q_PROPERTY(QVector3D direction READ direction WRITE setDirection NOTIFY directionChanged)
    Q_PROPERTY(DirectionMode directionMode READ directionMode WRITE setDirectionMode NOTIFY directionModeChanged)
    Q_PROPERTY(bool castsShadows READ castsShadows WRITE setCastsShadows NOTIFY castsShadowsChanged)
    Q_PROPERTY(bool softShadows READ softShadows WRITE setSoftShadows NOTIFY softShadowsChanged)
    Q_PROPERTY(QSize textureSize READ textureSize WRITE setTextureSize NOTIFY textureSizeChanged)
    Q_PROPERTY(float shadowMapBias READ shadowMapBias WRITE setShadowMapBias NOTIFY shadowMapBiasChanged)
    Q_PROPERTY(float nearPlane READ nearPlane WRITE setNearPlane NOTIFY nearPlaneChanged)

public:
    enum Type { Directional, Point, Spot };
    Q_ENUM(Type)
    enum DirectionMode { World, Local };
    Q_ENUM(DirectionMode)

    explicit PunctualLight(Qt3DCore::QNode *parent = nullptr);
    ~PunctualLight() override;

    [[nodiscard]] const Light &light() const { return m_light; }
    void setLight(const Light &light);

    /// Point by default.
    [[nodiscard]] Type type() const { return Type(m_light.type); }
    void setType(Type type);
    /// As it is seen on a display.
    [[nodiscard]] QColor color() const;
    void setColor(const QColor &color);
    /// Lux for a directional light, else candela.
    [[nodiscard]] float intensity() const { return m_light.intensity; }
    void setIntensity(float intensity);
    /// In scene units. 0 is unlimited.
    [[nodiscard]] float range() const { return m_light.range; }
    void setRange(float range);
    /// Degrees from the axis.
    [[nodiscard]] float innerConeAngle() const { return glm::degrees(m_light.innerConeAngle); }
    void setInnerConeAngle(float degrees);
    /// Degrees from the axis.
    [[nodiscard]] float outerConeAngle() const { return glm::degrees(m_light.outerConeAngle); }
    void setOuterConeAngle(float degrees);

    /// The direction in which a directional or a spot light shines.
    [[nodiscard]] QVector3D direction() const {
        return {m_light.direction.x, m_light.direction.y, m_light.direction.z};
    }
    void setDirection(const QVector3D &direction);
    /// Whether the direction turns with the light's entity.
    [[nodiscard]] DirectionMode directionMode() const { return m_light.turnsWithNode ? Local : World; }
    void setDirectionMode(DirectionMode mode);

    /// Until this or another setting of its shadow is given, the light casts where the view's look has `shadows`.
    [[nodiscard]] bool castsShadows() const { return shadow().casts; }
    void setCastsShadows(bool on);
    [[nodiscard]] bool softShadows() const { return shadow().soft; }
    void setSoftShadows(bool on);
    /// In texels. The maps of a view are squares of one size, the longest side that any of its lights asks for.
    [[nodiscard]] QSize textureSize() const { return {shadow().mapSize.x, shadow().mapSize.y}; }
    void setTextureSize(const QSize &size);
    /// How far a point is lifted off its surface for the test, in scene units.
    [[nodiscard]] float shadowMapBias() const { return shadow().bias; }
    void setShadowMapBias(float bias);
    /// Nothing that is nearer to a point or spot light casts, in scene units.
    [[nodiscard]] float nearPlane() const { return shadow().nearPlane; }
    void setNearPlane(float distance);

signals:
    /// Comes with each of the others.
    void lightChanged();
    void typeChanged();
    void colorChanged();
    void intensityChanged();
    void rangeChanged();
    void innerConeAngleChanged();
    void outerConeAngleChanged();
    void directionChanged();
    void directionModeChanged();
    void castsShadowsChanged();
    void softShadowsChanged();
    void textureSizeChanged();
    void shadowMapBiasChanged();
    void nearPlaneChanged();

private:
    template <typename Field>
    void set(Field Light::*field, Field value);
    template <typename Field>
    void set(Field LightShadow::*field, Field value);
    [[nodiscard]] LightShadow shadow() const { return m_light.shadow.value_or(LightShadow()); }
    void shineFrom(Qt3DCore::QEntity *entity);

    Light m_light{.type = Light::Type::Point};
};

} // namespace Vitrine
