#include <Vitrine/Pose.h>

#include <array>

namespace Vitrine {
namespace {

/// Writes one sampled value to wherever a channel points.
struct ChannelWriter {
    Pose &pose;
    std::span<const float> numbers;

    [[nodiscard]] float at(size_t index) const { return index < numbers.size() ? numbers[index] : 0; }
    [[nodiscard]] glm::vec3 vector() const { return {at(0), at(1), at(2)}; }

    void operator()(const NodeTarget &target) const {
        Pose::NodeState &node = pose.nodes[target.node];
        switch (target.property) {
        case NodeTarget::Property::Translation:
            node.transform.translation = vector();
            break;
        case NodeTarget::Property::Rotation:
            node.transform.rotation = glm::dquat(at(3), at(0), at(1), at(2));
            break;
        case NodeTarget::Property::Scale:
            node.transform.scale = vector();
            break;
        case NodeTarget::Property::MorphWeights:
            node.morphWeights.assign(numbers.begin(), numbers.end());
            return;
        case NodeTarget::Property::MorphWeight:
            if (size_t(target.morphTarget) < node.morphWeights.size())
                node.morphWeights[target.morphTarget] = at(0);
            return;
        case NodeTarget::Property::Visible:
            node.visible = at(0) != 0;
            return;
        case NodeTarget::Property::Extra: {
            const QList<double> list(numbers.begin(), numbers.end());
            node.extras[target.extra] =
                list.size() == 1 ? QVariant(list.front()) : QVariant(QVariantList(list.begin(), list.end()));
            return;
        }
        }
        node.transform.sheared.reset();
    }

    void operator()(const MaterialTarget &target) const {
        Material &material = pose.materials[target.material];
        auto *custom = std::get_if<CustomShading>(&material.shading);
        Properties &properties = target.custom && custom ? custom->properties : material.properties;
        if (target.part == MaterialTarget::Part::AlphaCutoff) {
            material.alphaCutoff = at(0);
        } else if (target.part == MaterialTarget::Part::Value) {
            // A custom value written as `1` is still a float to its shader, so nothing is rounded here.
            Value &value = properties.values[target.name];
            value.numbers = QVarLengthArray<double, 4>(numbers.begin(), numbers.end());
            if (value.scalar == Value::Scalar::Int)
                value.scalar = Value::Scalar::Float;
        } else if (const auto found = properties.textures.find(target.name); found != properties.textures.end()) {
            if (target.part == MaterialTarget::Part::TextureRotation)
                found->second.rotation = at(0);
            else if (target.part == MaterialTarget::Part::TextureOffset)
                found->second.offset = vector();
            else
                found->second.scale = vector();
        }
    }

    void operator()(const LightTarget &target) const {
        Light &light = pose.lights[target.light];
        switch (target.property) {
        case LightTarget::Property::Color:
            light.color = vector();
            break;
        case LightTarget::Property::Intensity:
            light.intensity = at(0);
            break;
        case LightTarget::Property::Range:
            light.range = at(0);
            break;
        case LightTarget::Property::InnerConeAngle:
            light.innerConeAngle = at(0);
            break;
        case LightTarget::Property::OuterConeAngle:
            light.outerConeAngle = at(0);
            break;
        }
    }

    void operator()(const CameraTarget &target) const {
        Camera &camera = pose.cameras[target.camera];
        const std::array fields{&camera.verticalFov, &camera.aspectRatio, &camera.halfSize.x,
                                &camera.halfSize.y,  &camera.nearPlane,   &camera.farPlane};
        *fields[size_t(target.property)] = at(0);
    }
};

/// An animation may come from another asset.
struct HasTarget {
    const Pose &pose;

    bool operator()(const NodeTarget &target) const { return size_t(target.node) < pose.nodes.size(); }
    bool operator()(const MaterialTarget &target) const { return size_t(target.material) < pose.materials.size(); }
    bool operator()(const LightTarget &target) const { return size_t(target.light) < pose.lights.size(); }
    bool operator()(const CameraTarget &target) const { return size_t(target.camera) < pose.cameras.size(); }
};

} // namespace

Pose::Pose(const Asset &asset)
    : scene(asset.defaultScene), materials(asset.materials), lights(asset.lights), cameras(asset.cameras) {
    nodes.reserve(asset.nodes.size());
    for (const Node &node : asset.nodes) {
        const bool usesDefaults = node.morphWeights.empty() && node.mesh >= 0;
        nodes.push_back({node.transform, usesDefaults ? asset.meshes[node.mesh].morphWeights : node.morphWeights,
                         node.visible, node.extras});
    }
}

void Pose::animate(const Animation &animation, double seconds) {
    std::vector<float> numbers;
    for (const Channel &channel : animation.channels) {
        numbers.resize(channel.width());
        channel.sample(seconds, numbers);
        if (!numbers.empty() && std::visit(HasTarget{*this}, channel.target))
            std::visit(ChannelWriter{*this, numbers}, channel.target);
    }
}

const Pose::Override &Pose::overrideOf(int node) const {
    static const Override none;
    const auto found = overrides.find(node);
    return found == overrides.end() ? none : found->second;
}

bool Pose::hides(int node, const Mesh &mesh, const Geometry &geometry) const {
    return !overrides.empty() && overrideOf(node).hiddenGeometries.contains(int(&geometry - mesh.geometries.data()));
}

glm::dmat4 Pose::matrixOf(int node, const glm::dmat4 &parent) const {
    const std::optional<glm::dmat4> &given = overrideOf(node).world;
    return given ? *given : parent * nodes[node].transform.matrix();
}

int Pose::materialOf(const Geometry &geometry) const {
    const auto found = geometry.variantMaterials.find(variant);
    return found == geometry.variantMaterials.end() ? geometry.material : found->second;
}

} // namespace Vitrine
