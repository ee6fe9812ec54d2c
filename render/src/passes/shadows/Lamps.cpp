#include "Lamps.h"

#include <Qt3DCore/QTransform>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace Vitrine {
namespace {

struct LampData {
    glm::vec4 position{0};
    glm::vec4 axis{0};
    glm::vec4 intensity{0};
    glm::vec4 cone{0};
};

struct LampBlock {
    glm::ivec4 count{0};
    std::array<LampData, maxLamps> lamps;
};

/// A point light is a spot whose cone lets everything through.
glm::vec2 coneRamp(const Light &light) {
    if (light.type != Light::Type::Spot)
        return {0, 1};
    const float outer = std::cos(light.outerConeAngle);
    const float scale = 1 / std::max(std::cos(light.innerConeAngle) - outer, 0.001F);
    return {scale, -outer * scale};
}

} // namespace

bool addLamps(const Model &model, const glm::dmat4 &toScene, std::vector<Lamp> &lamps) {
    for (const int node : model.lightNodes()) {
        if (!model.isShown(node))
            continue;
        if (lamps.size() == maxLamps)
            return false;
        const glm::dmat4 matrix = toScene * model.matrix(node);
        Lamp lamp{model.pose().lights[model.asset().nodes[node].light], matrix[3]};
        const glm::dvec3 axis =
            glm::dmat3(lamp.light.turnsWithNode ? matrix : glm::dmat4(1)) * glm::dvec3(lamp.light.direction);
        if (glm::length(axis) > 0)
            lamp.axis = glm::normalize(axis);
        lamps.push_back(lamp);
    }
    return true;
}

QByteArray lampBlock(const std::vector<Lamp> &lamps) {
    LampBlock block;
    for (const Lamp &lamp : lamps) {
        const Light &light = lamp.light;
        block.lamps.at(block.count.x++) = {{lamp.position, light.type != Light::Type::Directional},
                                           {lamp.axis, light.range > 0 ? 1 / light.range : 0},
                                           {light.color * light.intensity, lamp.firstShadowMap},
                                           {coneRamp(light), lamp.shadowMapCount, 0}};
    }
    return {reinterpret_cast<const char *>(&block), sizeof block};
}

} // namespace Vitrine
