#include <Vitrine/PunctualLight.h>

#include "PropertyChanges.h"
#include <Scene/DisplayColor.h>

#include <Vitrine/AssetEntity.h>

#include <Qt3DCore/QTransform>

namespace Vitrine {

PunctualLight::PunctualLight(Qt3DCore::QNode *parent) : QComponent(parent) {
    connect(this, &QComponent::addedToEntity, this, &PunctualLight::shineFrom);
}

PunctualLight::~PunctualLight() = default;

/// The renderer takes its lights from assets, so the entity gets an asset of one light.
void PunctualLight::shineFrom(Qt3DCore::QEntity *entity) {
    auto asset = std::make_shared<Asset>();
    asset->lights = {m_light};
    asset->nodes = {{.light = 0}};
    auto *lamp = new AssetEntity;
    lamp->setAsset(std::move(asset));
    const auto update = [this, lamp] {
        Pose pose = lamp->pose();
        pose.lights.front() = m_light;
        pose.nodes.front().visible = isEnabled();
        lamp->setPose(std::move(pose));
    };
    update();
    connect(this, &PunctualLight::lightChanged, lamp, update);
    connect(this, &QNode::enabledChanged, lamp, update);

    // Qt3D tells a transform when anything above it moves.
    auto *place = new Qt3DCore::QTransform;
    lamp->addComponent(place);
    connect(place, &Qt3DCore::QTransform::worldMatrixChanged, this, update);

    connect(this, &QComponent::removedFromEntity, lamp, [entity, lamp](Qt3DCore::QEntity *left) {
        if (left == entity)
            lamp->deleteLater();
    });
    connect(this, &QObject::destroyed, lamp, &QObject::deleteLater);
    lamp->setParent(entity);
}

void PunctualLight::setLight(const Light &light) {
    if (m_light == light)
        return;
    PropertyChanges changes(*this, staticMetaObject.propertyOffset(), staticMetaObject.propertyCount());
    m_light = light;
    emit lightChanged();
    changes.announce();
}

template <typename Field>
void PunctualLight::set(Field Light::*field, Field value) {
    Light next = m_light;
    next.*field = value;
    setLight(next);
}

template <typename Field>
void PunctualLight::set(Field LightShadow::*field, Field value) {
    LightShadow next = shadow();
    next.*field = value;
    set(&Light::shadow, std::optional(next));
}

void PunctualLight::setDirection(const QVector3D &direction) {
    set(&Light::direction, glm::vec3(direction.x(), direction.y(), direction.z()));
}

void PunctualLight::setDirectionMode(DirectionMode mode) {
    set(&Light::turnsWithNode, mode == Local);
}

void PunctualLight::setCastsShadows(bool on) {
    set(&LightShadow::casts, on);
}

void PunctualLight::setSoftShadows(bool on) {
    set(&LightShadow::soft, on);
}

void PunctualLight::setTextureSize(const QSize &size) {
    set(&LightShadow::mapSize, glm::ivec2(size.width(), size.height()));
}

void PunctualLight::setShadowMapBias(float bias) {
    set(&LightShadow::bias, bias);
}

void PunctualLight::setNearPlane(float distance) {
    set(&LightShadow::nearPlane, distance);
}

void PunctualLight::setType(Type type) {
    set(&Light::type, Light::Type(type));
}

QColor PunctualLight::color() const {
    return toDisplayColor({m_light.color, 1});
}

void PunctualLight::setColor(const QColor &color) {
    set(&Light::color, glm::vec3(toLinear(color)));
}

void PunctualLight::setIntensity(float intensity) {
    set(&Light::intensity, intensity);
}

void PunctualLight::setRange(float range) {
    set(&Light::range, range);
}

void PunctualLight::setInnerConeAngle(float degrees) {
    set(&Light::innerConeAngle, glm::radians(degrees));
}

void PunctualLight::setOuterConeAngle(float degrees) {
    set(&Light::outerConeAngle, glm::radians(degrees));
}

} // namespace Vitrine
