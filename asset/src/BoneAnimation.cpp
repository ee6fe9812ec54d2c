#include <Vitrine/BoneAnimation.h>

#include <QHash>

#include <algorithm>
#include <cmath>

namespace Vitrine {
namespace {

void appendNumbers(std::vector<float> &numbers, const glm::vec3 &vector) {
    numbers.insert(numbers.end(), {vector.x, vector.y, vector.z});
}

void appendNumbers(std::vector<float> &numbers, const glm::quat &rotation) {
    numbers.insert(numbers.end(), {rotation.x, rotation.y, rotation.z, rotation.w});
}

template <typename T>
Channel toChannel(const NodeTarget &target, std::vector<Key<T>> keys, const T &identity, const BoneChannel &bone) {
    std::erase_if(keys, [](const Key<T> &key) { return !std::isfinite(key.time); });
    std::ranges::stable_sort(keys, {}, &Key<T>::time);
    if (keys.empty())
        keys.push_back({0, identity});
    Channel channel{target, Interpolation::Linear, {}, {}, bone.before, bone.after};
    for (const Key<T> &key : keys) {
        channel.times.push_back(key.time);
        appendNumbers(channel.values, key.value);
    }
    return channel;
}

QString quoted(const QStringList &names) {
    constexpr qsizetype mostListed = 8;
    const QString listed = '"' + names.mid(0, mostListed).join("\", \"") + '"';
    return names.size() > mostListed ? listed + QString(" and %1 more").arg(names.size() - mostListed) : listed;
}

} // namespace

void addBoneChannel(Animation &animation, int node, const BoneChannel &channel) {
    using enum NodeTarget::Property;
    animation.channels.push_back(toChannel({node, Translation}, channel.positions, glm::vec3(0), channel));
    animation.channels.push_back(toChannel({node, Rotation}, channel.rotations, glm::quat(1, 0, 0, 0), channel));
    animation.channels.push_back(toChannel({node, Scale}, channel.scales, glm::vec3(1), channel));
}

Asset animationsOf(const Asset &asset) {
    Asset clips{asset.format, asset.path, asset.dependencies};
    std::map<int, int> kept;
    for (const Animation &animation : asset.animations) {
        Animation &clip = clips.animations.emplace_back(Animation{animation.name});
        for (const Channel &channel : animation.channels) {
            const auto *target = std::get_if<NodeTarget>(&channel.target);
            if (!target)
                continue;
            const auto [entry, isNew] = kept.try_emplace(target->node, int(clips.nodes.size()));
            if (isNew)
                clips.nodes.push_back({asset.nodes[target->node].name});
            std::get<NodeTarget>(clip.channels.emplace_back(channel).target).node = entry->second;
        }
    }
    return clips;
}

Diagnostics addAnimations(Asset &asset, const Asset &clips) {
    QHash<QString, int> nodeNamed;
    for (int node = int(asset.nodes.size()) - 1; node >= 0; --node)
        nodeNamed.insert(asset.nodes[node].name, node);
    nodeNamed.remove(QString());

    Diagnostics diagnostics;
    Asset named = animationsOf(clips);
    for (Animation &clip : named.animations) {
        Animation &animation = asset.animations.emplace_back(Animation{clip.name});
        QStringList missing;
        for (Channel &channel : clip.channels) {
            auto &target = std::get<NodeTarget>(channel.target);
            const QString &name = named.nodes[target.node].name;
            target.node = nodeNamed.value(name, -1);
            if (target.node >= 0)
                animation.channels.push_back(std::move(channel));
            else
                missing << name;
        }
        missing.removeDuplicates();
        if (!missing.isEmpty()) {
            diagnostics.push_back({Severity::Warning,
                                   {clips.path},
                                   QString("the animation \"%1\" moves bones that the skeleton lacks: %2")
                                       .arg(clip.name, quoted(missing))});
        }
    }
    return diagnostics;
}

} // namespace Vitrine
