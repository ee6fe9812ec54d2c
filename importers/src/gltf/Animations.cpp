#include "AnimationTargets.h"
#include "Readers.h"
#include "Schema.h"

namespace Vitrine::Gltf {
namespace {

class AnimationReader {
public:
    AnimationReader(const Field &object, Accessors &accessors, const Asset &asset)
        : m_object(object), m_accessors(accessors), m_asset(asset) {}

    Animation read() {
        m_animation.name = m_object["name"].string();
        for (const Field &channel : m_object["channels"].elements())
            readChannel(channel);
        for (const Field &channel : m_object.extension("EXT_property_animation")["channels"].elements())
            readPointerChannel(channel, channel.required("target"));
        return std::move(m_animation);
    }

private:
    void readChannel(const Field &channel) {
        const Field target = channel.required("target");
        if (const Field extension = target.extension("KHR_animation_pointer")) {
            readPointerChannel(channel, extension.required("pointer"));
            return;
        }
        // With no node, the channel belongs to some extension, and the specification has it ignored.
        const int node = target["node"].index(m_asset.nodes.size(), "node");
        if (node < 0)
            return;
        const Field path = target.required("path");
        if (const std::optional<Target> found = nodeTarget(node, path.string()))
            add(channel, *found);
        else
            path.warn(QString("the channel is ignored: a node has no \"%1\"").arg(path.string()));
    }

    void readPointerChannel(const Field &channel, const Field &pointer) {
        if (const std::optional<Target> target = targetAt(pointer.string(), m_asset))
            add(channel, *target);
        else
            pointer.warn(
                QString("the channel is ignored: %1 does not exist or cannot be animated").arg(pointer.string()));
    }

    std::vector<float> readTimes(const Field &input) {
        std::vector<float> times = m_accessors.floats(input, "SCALAR");
        if (times.empty())
            input.fail("there are no key times");
        const auto fall = std::is_sorted_until(times.begin(), times.end());
        if (fall != times.end())
            input.fail(QString("key times must rise, but %1 follows %2").arg(*fall).arg(*(fall - 1)));
        return times;
    }

    void add(const Field &object, const Target &target) {
        const Field samplers = m_object["samplers"];
        const Field sampler = samplers.element(object.required("sampler").index(samplers.count(), "sampler"));
        const Field output = sampler.required("output");
        const auto *node = std::get_if<NodeTarget>(&target);
        const auto *material = std::get_if<MaterialTarget>(&target);
        size_t width = widthOf(target, m_asset);
        if (node && width == 0) {
            const bool isExtra = node->property == NodeTarget::Property::Extra;
            const QString morphs = node->property == NodeTarget::Property::MorphWeight
                                       ? QString("morph target %1").arg(node->morphTarget)
                                       : "morph targets";
            object.warn(QString("the channel is ignored: node %1 has no %2")
                            .arg(node->node)
                            .arg(isExtra ? "extra \"" + node->extra + '"' : morphs));
            return;
        }

        // Morph weights are always scalars, and EXT_property_animation's exporters write other values so too.
        const Accessor layout = m_accessors.layout(output);
        const size_t elementWidth = size_t(layout.data.components) * layout.columns;
        Channel channel{target, Interpolation(sampler["interpolation"].choice(interpolationNames, 1))};
        channel.times = readTimes(sampler.required("input"));
        channel.values = m_accessors.floats(output, layout.typeName());
        if (material && width == 0)
            width = elementWidth;
        if (elementWidth != 1 && elementWidth != width)
            output.fail(QString("the values are %1, but %2 has %3 numbers")
                            .arg(layout.typeName(), pointerTo(target, m_asset))
                            .arg(width));
        const size_t needed =
            channel.times.size() * width * (channel.interpolation == Interpolation::CubicSpline ? 3 : 1);
        if (channel.values.size() != needed)
            output.fail(QString("%1 keys need %2 numbers, but there are %3")
                            .arg(channel.times.size())
                            .arg(needed)
                            .arg(channel.values.size()));
        m_animation.channels.push_back(std::move(channel));
    }

    Field m_object;
    Accessors &m_accessors;
    const Asset &m_asset;
    Animation m_animation;
};

} // namespace

void readAnimations(Document &document, Accessors &accessors, Asset &asset) {
    for (const Field &object : document.root()["animations"].elements()) {
        document.context().checkpoint(0.95);
        asset.animations.push_back(AnimationReader(object, accessors, asset).read());
    }
}

} // namespace Vitrine::Gltf
