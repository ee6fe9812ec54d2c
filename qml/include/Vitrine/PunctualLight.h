#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Node.h>

#include <Qt3DCore/QComponent>

#include <QColor>
#include <QtQml/qqmlregistration.h>

namespace Vitrine {

/// A light of KHR_lights_punctual: one of a file's, or a component that lights imported materials from an entity of the
/// program's own. Qt3D's own materials do not see it.
class VITRINE_API PunctualLight : public Qt3DCore::QComponent {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Type type READ type WRITE setType NOTIFY lightChanged)
    Q_PROPERTY(QColor color READ color WRITE setColor NOTIFY lightChanged)
    Q_PROPERTY(float intensity READ intensity WRITE setIntensity NOTIFY lightChanged)
    Q_PROPERTY(float range READ range WRITE setRange NOTIFY lightChanged)
    Q_PROPERTY(float innerConeAngle READ innerConeAngle WRITE setInnerConeAngle NOTIFY lightChanged)
    Q_PROPERTY(float outerConeAngle READ outerConeAngle WRITE setOuterConeAngle NOTIFY lightChanged)

public:
    /// Directional and spot lights shine down their entity's -Z.
    enum Type { Directional, Point, Spot };
    Q_ENUM(Type)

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
    /// 0 is unlimited.
    [[nodiscard]] float range() const { return m_light.range; }
    void setRange(float range);
    /// Degrees from the axis.
    [[nodiscard]] float innerConeAngle() const { return glm::degrees(m_light.innerConeAngle); }
    void setInnerConeAngle(float degrees);
    [[nodiscard]] float outerConeAngle() const { return glm::degrees(m_light.outerConeAngle); }
    void setOuterConeAngle(float degrees);

signals:
    void lightChanged();

private:
    template <typename Field>
    void set(Field Light::*field, Field value);
    void shineFrom(Qt3DCore::QEntity *entity);

    Light m_light{.type = Light::Type::Point};
};

} // namespace Vitrine
