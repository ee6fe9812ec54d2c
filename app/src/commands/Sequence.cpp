#include "Sequence.h"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

namespace Vitrine::App {
namespace {

/// The bounds that hold the model however it is turned about its upright axis.
Bounds swept(const Bounds &bounds) {
    if (bounds.empty())
        return bounds;
    const glm::dvec3 half = (bounds.max - bounds.min) / 2.0;
    const double reach = std::hypot(half.x, half.z);
    return {bounds.center() - glm::dvec3(reach, half.y, reach), bounds.center() + glm::dvec3(reach, half.y, reach)};
}

} // namespace

int Sequence::frameCount(const Asset &asset, const Shot &shot) const {
    const double wanted =
        turntable ? *turntable : std::floor((shot.animationOf(asset)->duration() - shot.time) * *fps + 1e-4) + 1;
    if (wanted > maxFrames)
        throw InputError{{asset.path}, QString("the animation has more than the limit of %1 frames").arg(maxFrames)};
    return int(std::max(wanted, 1.0));
}

QString Sequence::labelOf(int frame, const Shot &shot) const {
    QStringList parts;
    if (turntable)
        parts << QString::number(360.0 * frame / *turntable, 'g', 4) + "°";
    if (fps)
        parts << QString::number(shot.time + frame / *fps, 'f', 2) + " s";
    return parts.join(", ");
}

void Sequence::shoot(Photographer &photographer, const Shot &shot,
                     const std::function<void(int, const QImage &)> &take) const {
    const std::shared_ptr<const Asset> asset = photographer.entity().asset();
    const Animation *clip = fps ? shot.animationOf(*asset) : nullptr;
    const int count = frameCount(*asset, shot);
    const auto poseAt = [&](int frame) {
        return shot.pose(*asset, shot.time + (clip ? std::min(frame / *fps, 1e9) : 0));
    };

    // One framing for all frames, or the model would seem to stand still.
    constexpr int boundsSamples = 32;
    Bounds bounds = photographer.entity().bounds();
    for (int i = 1; clip && i <= boundsSamples; ++i) {
        const Pose pose = poseAt((count - 1) * i / boundsSamples);
        bounds.add(sceneBounds(*asset, pose, WorldState(*asset, pose)));
    }
    const glm::dvec3 pivot = shot.target.value_or(bounds.center());

    const auto turnAt = [&](int frame) {
        return glm::angleAxis(turntable ? glm::two_pi<double>() * frame / count : 0, glm::dvec3(0, 1, 0));
    };
    std::optional<Viewpoint> framed;
    if (shot.frames) {
        // The model turns the other way, and the camera stands still.
        std::vector<Pose> poses;
        for (int i = 0, samples = std::min(count, boundsSamples); i < samples; ++i) {
            const int frame = i * count / samples;
            Pose &pose = poses.emplace_back(poseAt(frame));
            const glm::dmat4 toPivot = glm::translate(glm::dmat4(1), pivot);
            pose.root = toPivot * glm::mat4_cast(glm::inverse(turnAt(frame))) * glm::inverse(toPivot) * pose.root;
        }
        framed = photographer.viewpoint(bounds, poses);
    }
    for (int frame = 0; frame < count; ++frame) {
        if (clip) {
            photographer.entity().setPose(poseAt(frame));
            photographer.entity().setShaderTime(shot.time + frame / *fps);
        }
        Viewpoint view = framed ? *framed : photographer.viewpoint(turntable ? swept(bounds) : bounds);
        if (turntable) {
            const glm::dquat turn = turnAt(frame);
            view.position = pivot + turn * (view.position - pivot);
            view.rotation = turn * view.rotation;
        }
        take(frame, photographer.take(view));
    }
}

} // namespace Vitrine::App
