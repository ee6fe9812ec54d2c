#include <Vitrine/Kuesa/Lights.h>

namespace Vitrine::Kuesa {

namespace {

Light kuesaLight(Light::Type type) {
    return {.type = type,
            .intensity = 0.5F,
            .innerConeAngle = glm::half_pi<float>(),
            .outerConeAngle = glm::half_pi<float>(),
            .shadow = LightShadow{.soft = true},
            .direction = {0, -1, 0},
            .turnsWithNode = type != Light::Type::Directional};
}

} // namespace

DirectionalLight::DirectionalLight(QNode *parent) : PunctualLight(parent) {
    setLight(kuesaLight(Light::Type::Directional));
}

PointLight::PointLight(QNode *parent) : PunctualLight(parent) {
    setLight(kuesaLight(Light::Type::Point));
}

SpotLight::SpotLight(QNode *parent) : PunctualLight(parent) {
    setLight(kuesaLight(Light::Type::Spot));
}

} // namespace Vitrine::Kuesa
