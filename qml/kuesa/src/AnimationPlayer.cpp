#include <Vitrine/Kuesa/AnimationPlayer.h>

namespace Vitrine::Kuesa {

void AnimationPlayer::setClock(Qt3DAnimation::QClock *clock) {
    if (clock && !clock->parent())
        clock->setParent(this);
    Vitrine::AnimationPlayer::setClock(clock);
}

AnimationPulse::AnimationPulse(QNode *parent) : AnimationPlayer(parent) {
    connect(this, &AnimationPlayer::normalizedTimeChanged, this, &AnimationPulse::follow);
}

void AnimationPulse::follow() {
    if (!animation())
        return;
    const auto found = std::ranges::find_if(animation()->channels, [](const Channel &channel) {
        const auto *target = std::get_if<NodeTarget>(&channel.target);
        return target && target->property == NodeTarget::Property::Translation && channel.width() == 3;
    });
    if (found == animation()->channels.end())
        return;

    const double now = normalizedTime() * duration();
    const double before = std::exchange(m_seconds, now);
    const bool forward = playbackRate() * (clock() ? clock()->playbackRate() : 1) > 0;
    // The keys that it has played past. A jump, as to the start of a loop, passes none.
    std::vector<double> moments;
    if (isRunning() && (now > before) == forward)
        std::ranges::copy_if(found->times, std::back_inserter(moments),
                             [&](float time) { return time > std::min(before, now) && time < std::max(before, now); });
    if (!forward)
        std::ranges::reverse(moments);
    moments.push_back(now);
    // A handler may unload the clip.
    std::vector<float> heights;
    for (const double moment : moments) {
        std::array<float, 3> translation{};
        found->sample(moment, translation);
        heights.push_back(translation[1]);
    }
    for (const float height : heights)
        setPulse(height);
}

void AnimationPulse::setPulse(float pulse) {
    const float last = std::exchange(m_pulse, pulse);
    if (pulse != last)
        emit pulseChanged(pulse);
    if (std::round(pulse) > std::round(last))
        emit up();
    else if (std::round(pulse) < std::round(last))
        emit down();
}

SteppedAnimationPlayer::SteppedAnimationPlayer(QNode *parent) : AnimationPulse(parent) {
    connect(this, &AnimationPulse::up, this, &AnimationPlayer::stop);
    connect(this, &AnimationPlayer::normalizedTimeChanged, this, &SteppedAnimationPlayer::lead);
    connect(this, &SceneMember::sceneEntityChanged, this, [this] {
        for (Vitrine::AnimationPlayer *follower : std::as_const(m_followers))
            follower->setSceneEntity(sceneEntity());
    });
}

SteppedAnimationPlayer::~SteppedAnimationPlayer() {
    disconnect(this, nullptr, this, nullptr);
}

void SteppedAnimationPlayer::lead() {
    for (Vitrine::AnimationPlayer *follower : std::as_const(m_followers))
        follower->setNormalizedTime(follower->duration() > 0 ? normalizedTime() * duration() / follower->duration()
                                                             : 0);
}

QStringList SteppedAnimationPlayer::animationNames() const {
    QStringList names;
    for (const Vitrine::AnimationPlayer *follower : m_followers)
        names << follower->clip();
    return names;
}

void SteppedAnimationPlayer::setAnimationNames(const QStringList &names) {
    if (names == animationNames())
        return;
    qDeleteAll(std::exchange(m_followers, {}));
    for (const QString &name : names) {
        m_followers << new Vitrine::AnimationPlayer(this);
        m_followers.last()->setSceneEntity(sceneEntity());
        m_followers.last()->setClip(name);
    }
    emit animationNamesChanged();
}

} // namespace Vitrine::Kuesa
