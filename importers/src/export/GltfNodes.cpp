#include "GltfParts.h"

#include "gltf/Schema.h"

#include <glm/gtc/type_ptr.hpp>

namespace Vitrine::Export {
namespace {

glm::dvec4 xyzwOf(const glm::dquat &rotation) {
    const glm::dquat unit = glm::normalize(rotation);
    return glm::clamp(glm::dvec4(unit.x, unit.y, unit.z, unit.w), -1.0, 1.0);
}

JsonTree toJson(const std::vector<glm::mat4> &instances, GltfData &data) {
    std::vector<float> translations;
    std::vector<float> rotations;
    std::vector<float> scales;
    const auto add = [](std::vector<float> &numbers, const auto &vector) {
        numbers.insert(numbers.end(), &vector.x, &vector.x + vector.length());
    };
    for (const glm::mat4 &matrix : instances) {
        const Transform transform = Transform::fromMatrix(matrix);
        add(translations, transform.translation);
        add(rotations, xyzwOf(transform.rotation));
        add(scales, transform.scale);
    }
    JsonTree attributes;
    attributes.set("TRANSLATION", data.addFloats(translations, 3));
    attributes.set("ROTATION", data.addFloats(rotations, 4));
    attributes.set("SCALE", data.addFloats(scales, 3));
    return attributes;
}

JsonTree toJson(const Node &node, bool visibilityAnimated, GltfData &data) {
    JsonTree object = JsonTree::named(node.name);
    const Transform rest;
    if (node.transform.translation != rest.translation)
        object.set("translation", node.transform.translation);
    if (node.transform.rotation != rest.rotation)
        object.set("rotation", xyzwOf(node.transform.rotation));
    if (node.transform.scale != rest.scale)
        object.set("scale", node.transform.scale);
    if (!node.children.empty())
        object.set("children", node.children);
    for (const auto &[path, index] : {std::pair("mesh", node.mesh),
                                      {"skin", node.skin},
                                      {"camera", node.camera},
                                      {"extensions/KHR_lights_punctual/light", node.light}}) {
        if (index >= 0)
            object.set(path, index);
    }
    if (!node.morphWeights.empty())
        object.set("weights", node.morphWeights);
    if (!node.layers.empty())
        object.set("extensions/KDAB_kuesa_layers/layers", node.layers);
    if (node.placeholder) {
        object.set("extensions/KDAB_placeholder", {});
        if (node.placeholder->cameraNode >= 0)
            object.set("extensions/KDAB_placeholder/cameraNode", node.placeholder->cameraNode);
    }
    if (node.reflectionPlane)
        object.set("extensions/KDAB_reflection_planes/plane", *node.reflectionPlane);
    if (!node.visible || visibilityAnimated)
        object.set(Gltf::visiblePath, node.visible);
    if (!node.extras.isEmpty())
        object.set("extras", JsonTree::fromVariant(node.extras));
    if (!node.instances.empty() && node.mesh >= 0)
        object.set("extensions/EXT_mesh_gpu_instancing/attributes", toJson(node.instances, data));
    return object;
}

JsonTree toJson(const Skin &skin, GltfData &data) {
    std::vector<float> numbers;
    for (const glm::mat4 &matrix : skin.inverseBindMatrices)
        numbers.insert(numbers.end(), glm::value_ptr(matrix), glm::value_ptr(matrix) + 16);
    JsonTree object = JsonTree::named(skin.name);
    object.set("joints", skin.joints).set("inverseBindMatrices", data.addFloats(numbers, 16));
    return object;
}

JsonTree toJson(const Camera &camera) {
    JsonTree lens;
    if (camera.orthographic)
        lens.set("xmag", camera.halfSize.x).set("ymag", camera.halfSize.y);
    else
        lens.set("yfov", camera.verticalFov);
    if (!camera.orthographic && camera.aspectRatio > 0)
        lens.set("aspectRatio", camera.aspectRatio);
    lens.set("znear", camera.nearPlane);
    if (camera.farPlane > 0)
        lens.set("zfar", camera.farPlane);
    const char *type = camera.orthographic ? "orthographic" : "perspective";
    JsonTree object = JsonTree::named(camera.name);
    object.set("type", type).set(type, std::move(lens));
    return object;
}

JsonTree toJson(const Light &light) {
    JsonTree object = JsonTree::named(light.name);
    object.set("type", Gltf::lightTypeNames[size_t(light.type)])
        .set("color", light.color)
        .set("intensity", light.intensity);
    if (light.range > 0 && light.type != Light::Type::Directional)
        object.set("range", light.range);
    if (light.type == Light::Type::Spot)
        object.set("spot/innerConeAngle", light.innerConeAngle).set("spot/outerConeAngle", light.outerConeAngle);
    if (const std::optional<LightShadow> &shadow = light.shadow) {
        JsonTree extension;
        extension.set("castsShadows", shadow->casts)
            .set("softShadows", shadow->soft)
            .set("shadowMapTextureWidth", shadow->mapSize.x)
            .set("shadowMapTextureHeight", shadow->mapSize.y)
            .set("shadowMapBias", shadow->bias)
            .set("nearPlane", shadow->nearPlane);
        object.set("extensions/KDAB_shadows", std::move(extension));
    }
    return object;
}

} // namespace

void writeNodes(const Asset &asset, JsonTree &root, GltfData &data) {
    if (!asset.scenes.empty())
        root.set("scene", asset.defaultScene);
    for (const NodeSet &scene : asset.scenes) {
        JsonTree object = JsonTree::named(scene.name);
        if (!scene.roots.empty())
            object.set("nodes", scene.roots);
        root.append("scenes", std::move(object));
    }
    // A pointer must lead into an object that the file has.
    std::vector<bool> visibilityAnimated(asset.nodes.size());
    for (const Animation &animation : asset.animations) {
        for (const Channel &channel : animation.channels) {
            if (const auto *target = std::get_if<NodeTarget>(&channel.target);
                target && target->property == NodeTarget::Property::Visible)
                visibilityAnimated[target->node] = true;
        }
    }
    for (size_t node = 0; node < asset.nodes.size(); ++node)
        root.append("nodes", toJson(asset.nodes[node], visibilityAnimated[node], data));
    for (const Skin &skin : asset.skins)
        root.append("skins", toJson(skin, data));
    for (const Camera &camera : asset.cameras)
        root.append("cameras", toJson(camera));
    for (const Light &light : asset.lights)
        root.append("extensions/KHR_lights_punctual/lights", toJson(light));
    for (const QString &layer : asset.layers)
        root.append("extensions/KDAB_kuesa_layers/layers", std::move(JsonTree().set("name", layer)));
}

} // namespace Vitrine::Export
