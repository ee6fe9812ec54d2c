#include "GltfParts.h"

#include "gltf/AnimationTargets.h"
#include "gltf/Schema.h"

namespace Vitrine::Export {

void writeAnimations(const Asset &asset, JsonTree &root, GltfData &data) {
    for (const Animation &animation : asset.animations) {
        JsonTree object = JsonTree::named(animation.name);
        for (const Channel &channel : animation.channels) {
            const auto *node = std::get_if<NodeTarget>(&channel.target);
            const bool weights = node && node->property == NodeTarget::Property::MorphWeights;
            JsonTree sampler;
            sampler.set("input", data.addTimes(channel.times));
            if (node && node->property == NodeTarget::Property::Visible)
                sampler.set("output", data.addBooleans(channel.values));
            else
                sampler.set("output",
                            data.addFloats(channel.values, weights || channel.width() > 4 ? 1 : channel.width()));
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
