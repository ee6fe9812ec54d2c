#include "Conform.h"

#include "gltf/AnimationTargets.h"
#include "gltf/Schema.h"

#include <Vitrine/PbrModel.h>

#include <QSet>

namespace Vitrine::Export {
namespace {

/// Times must start at 0 or later, and strictly rise.
void conformTimes(Channel &channel) {
    const size_t width = channel.width();
    const bool spline = channel.interpolation == Interpolation::CubicSpline;
    const size_t keySize = spline ? 3 * width : width;
    if (channel.times.front() < 0) {
        std::vector<float> first(width);
        channel.sample(0, first);
        const size_t early = std::ranges::upper_bound(channel.times, 0.0F) - channel.times.begin() - 1;
        channel.times.erase(channel.times.begin(), channel.times.begin() + early);
        channel.values.erase(channel.values.begin(), channel.values.begin() + early * keySize);
        channel.times.front() = 0;
        std::ranges::copy(first, channel.values.begin() + (spline ? width : 0));
    }
    for (size_t key = 1; key < channel.times.size(); ++key)
        channel.times[key] = std::max(channel.times[key], std::nextafter(channel.times[key - 1], INFINITY));
    if (spline && channel.times.size() == 1) {
        channel.values = std::vector(channel.values.begin() + width, channel.values.begin() + 2 * width);
        channel.interpolation = Interpolation::Step;
    }
}

void conformRotations(Channel &channel) {
    const bool spline = channel.interpolation == Interpolation::CubicSpline;
    for (size_t at = spline ? 4 : 0; at < channel.values.size(); at += spline ? 12 : 4) {
        float *xyzw = &channel.values[at];
        const glm::quat rotation = glm::normalize(glm::quat(xyzw[3], xyzw[0], xyzw[1], xyzw[2]));
        std::ranges::copy(std::array{rotation.x, rotation.y, rotation.z, rotation.w}, xyzw);
    }
}

/// A pointer must lead into an object that the file has. Returns false if there cannot be one.
bool provideTarget(const MaterialTarget &target, Material &material) {
    const auto *custom = std::get_if<CustomShading>(&material.shading);
    if (target.part == MaterialTarget::Part::AlphaCutoff)
        return true;
    if (target.part != MaterialTarget::Part::Value)
        return (target.custom && custom ? custom->properties : material.properties).texture(target.name);
    if (target.custom)
        return custom;
    const auto model =
        std::ranges::find_if(pbrValues(), [&](const PbrValue &each) { return target.name == each.name; });
    if (model == pbrValues().end())
        return false;
    if (const QString texture = Gltf::textureHolding(model->gltfPath); !texture.isEmpty())
        return material.properties.texture(texture);
    // What stands for an infinite distance cannot be written.
    material.properties.values.try_emplace(target.name, target.name == "attenuationDistance"
                                                            ? Value(double(std::numeric_limits<float>::max()))
                                                            : model->fallback);
    return true;
}

bool conformChannel(Channel &channel, Asset &asset) {
    const auto *node = std::get_if<NodeTarget>(&channel.target);
    const auto *material = std::get_if<MaterialTarget>(&channel.target);
    const bool isCustom = material && material->custom;
    if (channel.width() == 0 || (!isCustom && channel.width() != Gltf::widthOf(channel.target, asset)) ||
        (material && !provideTarget(*material, asset.materials[material->material])))
        return false;
    std::ranges::replace_if(
        channel.values, [](float number) { return !std::isfinite(number); }, 0.0F);
    conformTimes(channel);
    if (node && node->property == NodeTarget::Property::Rotation)
        conformRotations(channel);
    if (node && node->property == NodeTarget::Property::Visible && channel.interpolation == Interpolation::Linear)
        channel.interpolation = Interpolation::Step;
    return true;
}

} // namespace

void conformAnimations(Asset &asset, Output &output) {
    for (Animation &animation : asset.animations) {
        const double duration = animation.duration();
        std::vector<Channel> channels;
        QSet<QString> targets;
        // Of two channels with one target, the later is the one that shows.
        for (auto channel = animation.channels.rbegin(); channel != animation.channels.rend(); ++channel) {
            const QString pointer = Gltf::pointerTo(channel->target, asset);
            if (targets.contains(pointer))
                continue;
            if (!conformChannel(*channel, asset)) {
                output.warn("an animation channel is left out, as its target is: " + pointer);
                continue;
            }
            if (channel->times.size() > 1 &&
                ((channel->before == Extrapolation::Repeat && channel->times.front() > 0) ||
                 (channel->after == Extrapolation::Repeat && channel->times.back() < duration)))
                output.warn("glTF has no channels that repeat on their own, so they hold their first and last values");
            targets << pointer;
            channels.push_back(std::move(*channel));
        }
        animation.channels.assign(std::move_iterator(channels.rbegin()), std::move_iterator(channels.rend()));
    }
    if (std::erase_if(asset.animations, [](const Animation &animation) { return animation.channels.empty(); }) > 0)
        output.warn("animations that move nothing are left out");
}

} // namespace Vitrine::Export
