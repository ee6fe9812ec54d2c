#include "GltfParts.h"

#include "gltf/AnimationTargets.h"
#include "gltf/Schema.h"

namespace Vitrine::Export {
namespace {

Elements valuesOf(const Channel &channel, const Packing *packing) {
    const auto *node = std::get_if<NodeTarget>(&channel.target);
    const auto drives = [&](NodeTarget::Property property) { return node && node->property == property; };
    if (drives(NodeTarget::Property::Visible))
        return booleanElements(channel.values);
    if (drives(NodeTarget::Property::Rotation) && channel.interpolation != Interpolation::CubicSpline)
        return rotationElements(channel.values, packing);
    const bool isList = drives(NodeTarget::Property::MorphWeights) || channel.width() > 4;
    return floatElements(channel.values, isList ? 1 : channel.width(), Elements::Use::Keys, packing);
}

} // namespace

void writeAnimations(const Asset &asset, JsonTree &root, GltfData &data) {
    for (const Animation &animation : asset.animations) {
        JsonTree object = JsonTree::named(animation.name);
        for (const Channel &channel : animation.channels) {
            const auto *node = std::get_if<NodeTarget>(&channel.target);
            JsonTree sampler;
            sampler.set("input", data.add(floatElements(channel.times, 1, Elements::Use::Times, data.packing(), true)));
            sampler.set("output", data.add(valuesOf(channel, data.packing())));
            if (channel.interpolation != Interpolation::Linear || !data.packing())
                sampler.set("interpolation", Gltf::interpolationNames[size_t(channel.interpolation)]);

            JsonTree entry;
            entry.set("sampler", object.append("samplers", std::move(sampler)));
            if (node && size_t(node->property) < Gltf::nodePropertyPaths.size())
                entry.set("target/node", node->node)
                    .set("target/path", Gltf::nodePropertyPaths[size_t(node->property)]);
            else
                entry.set("target/path", "pointer")
                    .set("target/extensions/KHR_animation_pointer/pointer", Gltf::pointerTo(channel.target, asset));
            object.append("channels", std::move(entry));
        }
        root.append("animations", std::move(object));
    }
}

} // namespace Vitrine::Export
