#include "Conversion.h"

#include <Vitrine/BoneAnimation.h>
#include <Vitrine/Pose.h>

#include <set>

namespace Vitrine {
namespace {

/// For a file that does not say; assimp's own viewer takes the same.
constexpr double usualTicksPerSecond = 25;

Extrapolation toExtrapolation(aiAnimBehaviour behaviour) {
    return behaviour == aiAnimBehaviour_DEFAULT || behaviour == aiAnimBehaviour_REPEAT ? Extrapolation::Repeat
                                                                                       : Extrapolation::Clamp;
}

BoneChannel toBoneChannel(const aiNodeAnim &source, double rate) {
    BoneChannel channel{.before = toExtrapolation(source.mPreState), .after = toExtrapolation(source.mPostState)};
    for (const aiVectorKey &key : listOf(source.mPositionKeys, source.mNumPositionKeys))
        channel.positions.push_back({float(key.mTime / rate), toGlm(key.mValue)});
    for (const aiQuatKey &key : listOf(source.mRotationKeys, source.mNumRotationKeys)) {
        const aiQuaternion &q = key.mValue;
        channel.rotations.push_back({float(key.mTime / rate), glm::normalize(glm::quat(q.w, q.x, q.y, q.z))});
    }
    for (const aiVectorKey &key : listOf(source.mScalingKeys, source.mNumScalingKeys))
        channel.scales.push_back({float(key.mTime / rate), toGlm(key.mValue)});
    return channel;
}

std::set<float> timesOf(const std::vector<Channel> &channels) {
    std::set<float> times;
    for (const Channel &channel : channels)
        times.insert(channel.times.begin(), channel.times.end());
    return times;
}

/// A turn about a pivot moves the node's origin along an arc, which straight steps must follow.
std::set<float> subdivided(const std::set<float> &times) {
    constexpr float stepsPerSecond = 30;
    constexpr float mostSteps = 64;
    std::set<float> finer = times;
    for (auto from = times.begin(), to = std::next(from); to != times.end(); from = to++) {
        const int steps = int(std::min(std::round((*to - *from) * stepsPerSecond), mostSteps));
        for (int step = 1; step < steps; ++step)
            finer.insert(std::lerp(*from, *to, float(step) / float(steps)));
    }
    return finer;
}

/// The motion of a chain of pivot nodes, as that of one node.
BoneChannel foldedChannel(const std::vector<const aiNode *> &chain, const std::vector<const aiNodeAnim *> &sources,
                          double rate) {
    Pose pose;
    Animation links;
    bool hasPivot = false;
    for (const aiNode *link : chain) {
        for (const aiNodeAnim *source : sources) {
            if (source->mNodeName != link->mName)
                continue;
            BoneChannel channel = toBoneChannel(*source, rate);
            channel.before = channel.after = Extrapolation::Clamp;
            addBoneChannel(links, int(pose.nodes.size()), channel);
        }
        pose.nodes.push_back({Transform::fromMatrix(toGlm(link->mTransformation))});
        hasPivot |= toQt(link->mName).endsWith("Pivot") || toQt(link->mName).endsWith("Offset");
    }
    BoneChannel folded{.before = Extrapolation::Repeat, .after = Extrapolation::Repeat};
    for (const float time : hasPivot ? subdivided(timesOf(links.channels)) : timesOf(links.channels)) {
        pose.animate(links, time);
        glm::dmat4 matrix(1);
        for (const Pose::NodeState &link : pose.nodes)
            matrix *= link.transform.matrix();
        const Transform transform = Transform::fromMatrix(matrix);
        folded.positions.push_back({time, transform.translation});
        folded.rotations.push_back({time, glm::quat(transform.rotation)});
        folded.scales.push_back({time, transform.scale});
    }
    return folded;
}

/// A key names only the targets that have a key at that time.
Channel morphChannel(const aiMeshMorphAnim &source, int node, size_t targets, double rate) {
    // In an FBX clip with no range and only morph keys, assimp takes its "no key yet" value for the start.
    constexpr double unsetStart = 1e10;
    const double shift = source.mNumKeys > 0 && source.mKeys[0].mTime < -unsetStart / 2 ? unsetStart : 0;
    std::vector<std::map<float, float>> keys(targets);
    for (const aiMeshMorphKey &key : listOf(source.mKeys, source.mNumKeys)) {
        for (unsigned i = 0; i < key.mNumValuesAndWeights; ++i) {
            if (key.mValues[i] < targets && std::isfinite(key.mTime))
                keys[key.mValues[i]][float((key.mTime + shift) / rate)] = float(key.mWeights[i]);
        }
    }
    std::vector<Channel> curves(targets);
    for (size_t target = 0; target < targets; ++target) {
        for (const auto &[time, weight] : keys[target]) {
            curves[target].times.push_back(time);
            curves[target].values.push_back(weight);
        }
    }
    Channel channel{NodeTarget{node, NodeTarget::Property::MorphWeights}};
    channel.before = channel.after = Extrapolation::Repeat;
    for (const float time : timesOf(curves)) {
        channel.times.push_back(time);
        for (const Channel &curve : curves)
            curve.sample(time, {&channel.values.emplace_back(), 1});
    }
    return channel;
}

/// A channel that is shorter than its clip holds its ends, as in the program that made it, and repeats with the clip.
void holdToEnds(Channel &channel, float duration) {
    if (channel.times.size() < 2)
        return;
    const auto width = ptrdiff_t(channel.width());
    if (channel.times.front() > 0) {
        const std::vector<float> first(channel.values.begin(), channel.values.begin() + width);
        channel.times.insert(channel.times.begin(), 0);
        channel.values.insert(channel.values.begin(), first.begin(), first.end());
    }
    if (channel.times.back() < duration) {
        const std::vector<float> last(channel.values.end() - width, channel.values.end());
        channel.times.push_back(duration);
        channel.values.insert(channel.values.end(), last.begin(), last.end());
    }
}

void addNodeChannels(Conversion &conversion, const NodeTable &nodes, const aiAnimation &source, double rate,
                     Animation &animation) {
    std::map<int, std::vector<const aiNodeAnim *>> sourcesOfNodes;
    for (const aiNodeAnim *channel : listOf(source.mChannels, source.mNumChannels)) {
        const QString name = toQt(channel->mNodeName);
        if (nodes.byName.contains(name)) {
            sourcesOfNodes[nodes.byName[name]].push_back(channel);
        } else if (conversion.request.animationOnly) {
            addBoneChannel(animation, int(conversion.asset.nodes.size()), toBoneChannel(*channel, rate));
            conversion.asset.nodes.push_back({name});
        } else {
            conversion.warnings << QString("an animation moves the node \"%1\", which the file lacks").arg(name);
        }
    }
    for (const auto &[node, sources] : sourcesOfNodes) {
        const std::vector<const aiNode *> &chain = nodes.chains[node];
        addBoneChannel(animation, node,
                       chain.size() > 1 ? foldedChannel(chain, sources, rate) : toBoneChannel(*sources.front(), rate));
    }
}

void addMorphChannels(const aiScene &scene, const NodeTable &nodes, const aiAnimation &source, double rate,
                      Animation &animation) {
    for (const aiMeshMorphAnim *morph : listOf(source.mMorphMeshChannels, source.mNumMorphMeshChannels)) {
        // In an FBX the name ends in a star and a number.
        const QString name = toQt(morph->mName);
        const int node = nodes.byName.value(name, nodes.byName.value(name.section('*', 0, -2), -1));
        if (node < 0)
            continue;
        unsigned targets = 0;
        for (const unsigned mesh : listOf(nodes.chains[node].back()->mMeshes, nodes.chains[node].back()->mNumMeshes))
            targets = std::max(targets, mesh < scene.mNumMeshes ? scene.mMeshes[mesh]->mNumAnimMeshes : 0);
        if (Channel channel = morphChannel(*morph, node, targets, rate); !channel.times.empty())
            animation.channels.push_back(std::move(channel));
    }
}

} // namespace

void convertAnimations(Conversion &conversion, const NodeTable &nodes) {
    for (const aiAnimation *source : listOf(conversion.scene.mAnimations, conversion.scene.mNumAnimations)) {
        const double rate = source->mTicksPerSecond > 0 ? source->mTicksPerSecond : usualTicksPerSecond;
        Animation animation{toQt(source->mName)};
        addNodeChannels(conversion, nodes, *source, rate, animation);
        addMorphChannels(conversion.scene, nodes, *source, rate, animation);
        // Only LightWave's scenes choose what a channel does past its keys.
        if (conversion.request.forViewing && conversion.format.name != "lws") {
            const auto duration = float(animation.duration());
            for (Channel &channel : animation.channels)
                holdToEnds(channel, duration);
        }
        if (!animation.channels.empty())
            conversion.asset.animations.push_back(std::move(animation));
    }
}

} // namespace Vitrine
