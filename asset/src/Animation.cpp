#include <Vitrine/Animation.h>

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

namespace Vitrine {
namespace {

glm::quat toQuaternion(const float *xyzw) {
    return glm::normalize(glm::quat(xyzw[3], xyzw[0], xyzw[1], xyzw[2]));
}

void store(const glm::quat &rotation, std::span<float> out) {
    out[0] = rotation.x;
    out[1] = rotation.y;
    out[2] = rotation.z;
    out[3] = rotation.w;
}

double timeInRange(const Channel &channel, double seconds) {
    const double first = channel.times.front();
    const double last = channel.times.back();
    // Keys are floats: 0.7 must not count as past a last key at 0.7F, which is a little less.
    const bool repeats = (float(seconds) < first && channel.before == Extrapolation::Repeat) ||
                         (float(seconds) > last && channel.after == Extrapolation::Repeat);
    if (repeats && last > first)
        seconds -= std::floor((seconds - first) / (last - first)) * (last - first);
    return seconds >= first ? std::min(seconds, last) : first;
}

} // namespace

size_t Channel::width() const {
    return times.empty() ? 0 : values.size() / times.size() / (interpolation == Interpolation::CubicSpline ? 3 : 1);
}

void Channel::sample(double seconds, std::span<float> out) const {
    const size_t count = width();
    if (count == 0)
        return;
    const auto time = float(timeInRange(*this, seconds));
    const size_t key = std::upper_bound(times.begin() + 1, times.end(), time) - times.begin() - 1;
    const size_t next = std::min(key + 1, times.size() - 1);
    const float gap = times[next] - times[key];
    const float t = gap > 0 && interpolation != Interpolation::Step ? (time - times[key]) / gap : 0;

    const auto *node = std::get_if<NodeTarget>(&target);
    const bool isRotation = node && node->property == NodeTarget::Property::Rotation && count == 4;

    if (interpolation == Interpolation::CubicSpline) {
        const float *from = &values[(3 * key + 1) * count];
        const float *to = &values[(3 * next + 1) * count];
        const float *leaving = from + count;
        const float *arriving = to - count;
        const float blend = t * t * (3 - 2 * t);
        for (size_t i = 0; i < count; ++i)
            out[i] = std::lerp(from[i], to[i], blend) + gap * t * (1 - t) * ((1 - t) * leaving[i] - t * arriving[i]);
        if (isRotation)
            store(toQuaternion(out.data()), out);
    } else if (isRotation) {
        store(glm::normalize(glm::slerp(toQuaternion(&values[key * 4]), toQuaternion(&values[next * 4]), t)), out);
    } else {
        for (size_t i = 0; i < count; ++i)
            out[i] = std::lerp(values[key * count + i], values[next * count + i], t);
    }
}

double Animation::duration() const {
    double last = 0;
    for (const Channel &channel : channels) {
        if (!channel.times.empty())
            last = std::max(last, double(channel.times.back()));
    }
    return last;
}

} // namespace Vitrine
