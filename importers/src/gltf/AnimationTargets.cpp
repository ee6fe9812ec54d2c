#include "AnimationTargets.h"

#include "Schema.h"

#include <Vitrine/PbrModel.h>

namespace Vitrine::Gltf {
namespace {

using Part = MaterialTarget::Part;

constexpr const char *lightsPointer = "/extensions/KHR_lights_punctual/lights/";
constexpr const char *kuesaLightsPointer = "/extensions/KHR_lights/lights/";
constexpr const char *transformPath = "/extensions/KHR_texture_transform/";

/// An item of a list, and the path below it.
struct Item {
    int index = 0;
    QString path;
};

std::optional<Item> itemOf(const QString &pointer, const char *list, size_t count) {
    if (!pointer.startsWith(QLatin1String(list)))
        return std::nullopt;
    const QString rest = pointer.mid(qsizetype(qstrlen(list)));
    bool isNumber = false;
    const uint index = rest.section('/', 0, 0).toUInt(&isNumber);
    return isNumber && index < count ? std::optional(Item{int(index), rest.section('/', 1)}) : std::nullopt;
}

template <typename T>
std::optional<Target> named(int index, const QString &path, std::span<const char *const> paths) {
    const auto found = std::find(paths.begin(), paths.end(), path);
    return found == paths.end() ? std::nullopt
                                : std::optional<Target>(T{index, typename T::Property(found - paths.begin())});
}

QString fromPointerToken(QString token) {
    return token.replace("~1", "/").replace("~0", "~");
}

std::optional<Target> lightTarget(const Item &item) {
    // Kuesa has the cone's angles on the light itself.
    const QString path = item.path.endsWith("ConeAngle") && !item.path.contains('/') ? "spot/" + item.path : item.path;
    return named<LightTarget>(item.index, path, lightPropertyPaths);
}

QString lensOf(const Camera &camera) {
    return camera.orthographic ? "orthographic/" : "perspective/";
}

QString pathOf(const NodeTarget &target) {
    switch (target.property) {
    case NodeTarget::Property::Extra:
        return "extras/" + pointerToken(target.extra);
    case NodeTarget::Property::Visible:
        return visiblePath;
    case NodeTarget::Property::MorphWeight:
        return QString("weights/%1").arg(target.morphTarget);
    default:
        return nodePropertyPaths[size_t(target.property)];
    }
}

size_t valueWidth(const NodeTarget &target, const Asset &asset) {
    const Node &node = asset.nodes[target.node];
    const size_t weights = node.mesh < 0 ? 0 : asset.meshes[node.mesh].morphWeights.size();
    switch (target.property) {
    case NodeTarget::Property::Extra: {
        const QVariant value = node.extras.value(target.extra);
        return value.typeId() == QMetaType::QVariantList ? value.toList().size() : size_t(value.isValid());
    }
    case NodeTarget::Property::MorphWeights:
        return weights;
    case NodeTarget::Property::MorphWeight:
        return size_t(size_t(target.morphTarget) < weights);
    case NodeTarget::Property::Visible:
        return 1;
    default:
        return target.property == NodeTarget::Property::Rotation ? 4 : 3;
    }
}

QString pathOf(const MaterialTarget &target) {
    if (target.part == Part::AlphaCutoff)
        return "alphaCutoff";
    const auto pathIn = [&](const auto &table) {
        const auto found = std::ranges::find_if(table, [&](const auto &entry) { return target.name == entry.name; });
        return found == table.end() ? QString() : QString(found->gltfPath);
    };
    QString path = target.custom                ? customPropertiesPath + ('/' + pointerToken(target.name))
                   : target.part == Part::Value ? pathIn(pbrValues())
                                                : pathIn(pbrTextures());
    if (path.isEmpty() || target.part == Part::Value)
        return path;
    return path + transformPath + textureTransformPaths[int(target.part) - int(Part::TextureOffset)];
}

std::optional<Target> materialTarget(const Item &item, const Material &material) {
    if (item.path == "alphaCutoff" || item.path == "alphaCutOff")
        return MaterialTarget{item.index, {}, Part::AlphaCutoff};
    std::vector<MaterialTarget> candidates;
    const auto addTextures = [&](const Properties &properties, bool custom) {
        for (const auto &[name, texture] : properties.textures) {
            for (const Part part : {Part::TextureOffset, Part::TextureRotation, Part::TextureScale})
                candidates.push_back({item.index, name, part, custom});
        }
    };
    if (item.path.startsWith(customPropertiesPath)) {
        const auto *custom = std::get_if<CustomShading>(&material.shading);
        if (!custom)
            return std::nullopt;
        addTextures(custom->properties, true);
        // The file may leave a property to its default, and still animate it.
        const QString name = fromPointerToken(item.path.section('/', -1));
        if (!custom->properties.texture(name))
            candidates.push_back({item.index, name, Part::Value, true});
    } else if (item.path.contains(transformPath)) {
        addTextures(material.properties, false);
    } else if (usesSpecularGlossiness(material) || !item.path.contains("pbrSpecularGlossiness")) {
        for (const PbrValue &value : pbrValues()) {
            if (item.path == QLatin1String(value.gltfPath))
                return MaterialTarget{item.index, value.name};
        }
    }
    for (const MaterialTarget &candidate : candidates) {
        if (pathOf(candidate) == item.path)
            return candidate;
    }
    return std::nullopt;
}

size_t valueWidth(const MaterialTarget &target, const Material &material) {
    if (target.part != Part::Value)
        return target.part == Part::TextureOffset || target.part == Part::TextureScale ? 2 : 1;
    const auto *custom = std::get_if<CustomShading>(&material.shading);
    return (target.custom && custom ? custom->properties.value(target.name) : pbrValue({}, target.name)).numbers.size();
}

} // namespace

std::optional<Target> nodeTarget(int node, const QString &path) {
    if (path.startsWith("extras/") && path.count('/') == 1)
        return NodeTarget{node, NodeTarget::Property::Extra, fromPointerToken(path.section('/', 1))};
    if (path == visiblePath)
        return NodeTarget{node, NodeTarget::Property::Visible};
    if (const auto weight = itemOf(path, "weights/", std::numeric_limits<int>::max()); weight && weight->path.isEmpty())
        return NodeTarget{node, NodeTarget::Property::MorphWeight, {}, weight->index};
    return named<NodeTarget>(node, path, nodePropertyPaths);
}

std::optional<Target> targetAt(const QString &pointer, const Asset &asset) {
    if (const auto node = itemOf(pointer, "/nodes/", asset.nodes.size()))
        return nodeTarget(node->index, node->path);
    if (const auto material = itemOf(pointer, "/materials/", asset.materials.size()))
        return materialTarget(*material, asset.materials[material->index]);
    for (const char *list : {lightsPointer, kuesaLightsPointer}) {
        if (const auto light = itemOf(pointer, list, asset.lights.size()))
            return lightTarget(*light);
    }
    const auto camera = itemOf(pointer, "/cameras/", asset.cameras.size());
    if (camera && camera->path.startsWith(lensOf(asset.cameras[camera->index])))
        return named<CameraTarget>(camera->index, camera->path.section('/', 1), cameraPropertyPaths);
    return std::nullopt;
}

QString pointerTo(const Target &target, const Asset &asset) {
    if (const auto *node = std::get_if<NodeTarget>(&target))
        return QString("/nodes/%1/").arg(node->node) + pathOf(*node);
    if (const auto *light = std::get_if<LightTarget>(&target))
        return lightsPointer + QString::number(light->light) + '/' + lightPropertyPaths[size_t(light->property)];
    if (const auto *camera = std::get_if<CameraTarget>(&target))
        return QString("/cameras/%1/").arg(camera->camera) + lensOf(asset.cameras[camera->camera]) +
               cameraPropertyPaths[size_t(camera->property)];
    const auto &material = std::get<MaterialTarget>(target);
    const QString path = pathOf(material);
    return path.isEmpty() ? path : QString("/materials/%1/").arg(material.material) + path;
}

size_t widthOf(const Target &target, const Asset &asset) {
    if (const auto *node = std::get_if<NodeTarget>(&target))
        return valueWidth(*node, asset);
    if (const auto *material = std::get_if<MaterialTarget>(&target))
        return valueWidth(*material, asset.materials[material->material]);
    const auto *light = std::get_if<LightTarget>(&target);
    return light && light->property == LightTarget::Property::Color ? 3 : 1;
}

} // namespace Vitrine::Gltf
