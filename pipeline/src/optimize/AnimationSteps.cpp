#include "AnimationSteps.h"

#include "MeshSteps.h"

#include <Vitrine/Parallel.h>

namespace Vitrine::Pipeline {
namespace {

using Property = NodeTarget::Property;

std::span<const float> keyOf(const Channel &channel, size_t key) {
    return std::span(channel.values).subspan(key * channel.width(), channel.width());
}

Channel withKeys(const Channel &channel, const std::vector<size_t> &keys) {
    Channel result{channel.target, channel.interpolation};
    for (const size_t key : keys) {
        result.times.push_back(channel.times[key]);
        std::ranges::copy(keyOf(channel, key), std::back_inserter(result.values));
    }
    return result;
}

double distanceOf(std::span<const float> a, std::span<const float> b, bool isRotation) {
    double apart = 0;
    double apartNegated = 0;
    for (size_t i = 0; i < a.size(); ++i) {
        apart = std::max(apart, std::abs(double(a[i]) - b[i]));
        apartNegated = std::max(apartNegated, std::abs(double(a[i]) + b[i]));
    }
    return isRotation ? std::min(apart, apartNegated) : apart;
}

/// Splits the channel at its worst key until all lie within the tolerance.
std::vector<size_t> neededKeys(const Channel &channel, double tolerance, bool isRotation) {
    // Longer runs are halved first, which bounds the work.
    constexpr size_t longestRun = 1024;
    std::vector<size_t> keys{0, channel.times.size() - 1};
    std::vector<std::pair<size_t, size_t>> open{{keys[0], keys[1]}};
    std::vector<float> value(channel.width());
    while (!open.empty()) {
        const auto [first, last] = open.back();
        open.pop_back();
        const Channel chord = withKeys(channel, {first, last});
        std::pair<double, size_t> worst{tolerance, 0};
        for (size_t key = first + 1; key < last; ++key) {
            chord.sample(channel.times[key], value);
            if (const double distance = distanceOf(value, keyOf(channel, key), isRotation); distance > worst.first)
                worst = {distance, key};
        }
        if (worst.second == 0)
            continue;
        const size_t split = last - first > longestRun ? (first + last) / 2 : worst.second;
        keys.push_back(split);
        open.insert(open.end(), {{first, split}, {split, last}});
    }
    std::ranges::sort(keys);
    return keys;
}

/// How much of the channel's value moves things by one pixel. 0 where that is not known.
double pixelOf(const Channel &channel, const NodeTarget &target, const PixelSizes &sizes) {
    switch (target.property) {
    case Property::Translation:
        return std::isfinite(sizes.ofNode[target.node]) ? sizes.ofNode[target.node] : 0;
    case Property::Rotation:
    case Property::MorphWeights:
        return sizes.angle;
    case Property::Scale:
        return sizes.angle * std::abs(std::ranges::max(channel.values, {}, [](float one) { return std::abs(one); }));
    default:
        return 0;
    }
}

void reduce(Channel &channel, const PixelSizes &sizes, const AnimationRecipe &recipe) {
    if (channel.interpolation == Interpolation::CubicSpline)
        return;
    const auto *node = std::get_if<NodeTarget>(&channel.target);
    const double tolerance = node ? recipe.tolerance * pixelOf(channel, *node, sizes) : 0;
    const bool isRotation = node && node->property == Property::Rotation;
    if (const size_t count = channel.times.size(); count > 2) {
        bool isStill = true;
        for (size_t key = 1; isStill && key < count; ++key)
            isStill = distanceOf(keyOf(channel, key), keyOf(channel, 0), isRotation) <= tolerance / 2;
        if (isStill)
            channel = withKeys(channel, {0, count - 1});
        else if (recipe.thins && tolerance > 0 && channel.interpolation == Interpolation::Linear)
            channel = withKeys(channel, neededKeys(channel, tolerance, isRotation));
    }
    if (recipe.snaps && node && (node->property == Property::Translation || node->property == Property::MorphWeights))
        snap(channel.values, gridBelow(tolerance));
}

} // namespace

std::vector<Animation> reducedAnimations(const Asset &asset, const PixelSizes &pixelSizes,
                                         const AnimationRecipe &recipe) {
    std::vector<Animation> animations = asset.animations;
    for (Animation &animation : animations)
        parallelFor(animation.channels.size(), [&](size_t i) { reduce(animation.channels[i], pixelSizes, recipe); });
    return animations;
}

} // namespace Vitrine::Pipeline
