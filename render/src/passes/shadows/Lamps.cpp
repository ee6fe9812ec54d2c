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

glm::dmat4 assetToScene(const AssetEntity &entity) {
    glm::dmat4 matrix = glm::translate(glm::dmat4(1), -entity.origin());
    for (const Qt3DCore::QEntity *above = &entity; above; above = above->parentEntity()) {
        const auto transforms = above->componentsOfType<Qt3DCore::QTransform>();
        if (!transforms.empty() && transforms.front()->isEnabled())
            matrix = glm::dmat4(glm::make_mat4(transforms.front()->matrix().constData())) * matrix;
    }
    return matrix;
}

std::vector<Lamp> gatherLamps(const QList<AssetEntity *> &entities, Diagnostics &diagnostics) {
    std::vector<Lamp> lamps;
    for (const AssetEntity *entity : entities) {
        const Asset &asset = *entity->asset();
        if (asset.lights.empty())
            continue;
        const glm::dmat4 toScene = assetToScene(*entity);
        for (const int node : entity->world().shownNodes) {
            if (asset.nodes[node].light < 0)
                continue;
            if (lamps.size() == maxLamps) {
                diagnostics.push_back({Severity::Warning,
                                       {asset.path},
                                       QString("only the first %1 lights of the scene are drawn").arg(maxLamps)});
                return lamps;
            }
            const glm::dmat4 matrix = toScene * entity->world().matrices[node];
            Lamp lamp{entity->pose().lights[asset.nodes[node].light], matrix[3]};
            if (const glm::dvec3 back(matrix[2]); glm::length(back) > 0)
                lamp.axis = -glm::normalize(back);
            lamps.push_back(lamp);
        }
    }
    return lamps;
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
