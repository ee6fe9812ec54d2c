#include <Vitrine/AnimationPlayer.h>

#include "ObjectAnimation.h"
#include "PoseEditor.h"

#include <Qml/ListProperty.h>
#include <Render/NodeList.h>
#include <Scene/Clock.h>
#include <Vitrine/AssetReference.h>

#include <QTimer>

namespace Vitrine {
namespace {

bool takesSameKeys(const Channel &a, const Channel &b) {
    const auto *nodeA = std::get_if<NodeTarget>(&a.target);
    const auto *nodeB = std::get_if<NodeTarget>(&b.target);
    return a.target.index() == b.target.index() && a.width() == b.width() &&
           (!nodeA || nodeA->property == nodeB->property);
}

Animation retargeted(const Animation &keys, const Animation &targets) {
    Animation result;
    std::vector<bool> used(targets.channels.size());
    for (const Channel &channel : keys.channels) {
        for (size_t i = 0; i < used.size(); ++i) {
            if (!used[i] && takesSameKeys(channel, targets.channels[i])) {
                used[i] = true;
                result.channels.emplace_back(channel).target = targets.channels[i].target;
                break;
            }
        }
    }
    return result;
}

} // namespace

struct AnimationPlayer::Private {
    explicit Private(AnimationPlayer &player) : ticker([&player](double seconds) { player.advance(seconds); }) {
        clip.setOwner(&player);
        mapper.setOwner(&player);
    }

    Clock ticker;
    QTimer delay;
    AssetReference clip;
    AssetReference mapper;
    std::shared_ptr<const Animation> animation;
    QPointer<PoseEditor> editor;
    QPointer<QObject> clock;
    QList<QPointer<QObject>> targets;
    QByteArray lacking; ///< The property of a target that was last warned of.
    Status status = None;
    double duration = 0;
    double time = 0;
    double rate = 1;
    std::optional<double> goal; ///< Where run() stops.
    int loops = 1;
    int currentLoop = 0;
    bool running = false;
    bool posing = false;  ///< A player that was never started or set leaves the pose alone.
    bool started = false; ///< It has moved since it was turned on.
    bool ended = false;   ///< It has played to its end since then.

    [[nodiscard]] double speed() const {
        const QVariant shared = clock ? clock->property("playbackRate") : QVariant();
        const double product = rate * (shared.isValid() ? shared.toDouble() : 1);
        return std::isfinite(product) ? product : 0;
    }

    void pose(const AnimationPlayer &player) {
        if (!posing || !animation)
            return;
        if (!targets.isEmpty()) {
            const QByteArray name = animateObjects(*animation, time * duration, {targets.begin(), targets.end()});
            if (std::exchange(lacking, name) != name && !name.isEmpty())
                warnAt(&player, QString("a target has no property \"%1\" for the clip to drive").arg(name));
        } else if (editor) {
            editor->edit(
                [keys = animation, seconds = time * duration](Model &model) { model.animate(*keys, seconds); });
        }
    }

    void runTicker() { ticker.setTicking(running && animation); }
};

AnimationPlayer::AnimationPlayer(Qt3DCore::QNode *parent) : SceneMember(parent), d(std::make_unique<Private>(*this)) {
    d->delay.setSingleShot(true);
    connect(&d->delay, &QTimer::timeout, this, [this] { setRunning(true); });
    for (AssetReference *reference : {&d->clip, &d->mapper}) {
        connect(reference, &AssetReference::nodeChanged, this, &AnimationPlayer::useClip);
        connect(reference, &AssetReference::missingChanged, this, &AnimationPlayer::useClip);
    }
    connect(&d->clip, &AssetReference::nameChanged, this, &AnimationPlayer::clipChanged);
    connect(&d->mapper, &AssetReference::nameChanged, this, &AnimationPlayer::mapperChanged);
    connect(this, &SceneMember::sceneEntityChanged, this, &AnimationPlayer::useScene);
    useScene();
}

AnimationPlayer::~AnimationPlayer() {
    disconnect(this, nullptr, this, nullptr);
}

void AnimationPlayer::useScene() {
    AssetCollection *clips = sceneEntity() ? sceneEntity()->animationClips() : nullptr;
    d->clip.setCollection(clips);
    d->mapper.setCollection(clips);
}

void AnimationPlayer::useClip() {
    const auto *keys = qobject_cast<AnimationClip *>(d->clip.node());
    const auto *targets = mapper().isEmpty() ? keys : qobject_cast<AnimationClip *>(d->mapper.node());
    d->animation = nullptr;
    if (keys && targets) {
        d->animation = keys == targets
                           ? keys->m_animation
                           : std::make_shared<Animation>(retargeted(*keys->m_animation, *targets->m_animation));
        d->editor = targets->m_editor;
    }
    const double duration = d->animation ? keys->duration() : 0;
    const bool newDuration = std::exchange(d->duration, duration) != duration;
    d->pose(*this);
    d->runTicker();
    if (newDuration)
        emit durationChanged();
    const Status status = d->animation ? Ready : d->clip.isMissing() || d->mapper.isMissing() ? Error : None;
    if (std::exchange(d->status, status) != status)
        emit statusChanged();
}

void AnimationPlayer::advance(double seconds) {
    const double speed = d->speed();
    if (!d->running || !d->animation || !(seconds > 0) || speed == 0)
        return;
    // A clip of one moment is over at once, unless it loops for ever.
    const double step = d->duration > 0 ? seconds * speed / d->duration : std::copysign(1.0, speed);
    if (d->goal) {
        const double left = *d->goal - d->time;
        return std::abs(step) >= std::abs(left) ? finish(*d->goal) : moveTo(d->time + std::copysign(step, left));
    }

    const bool forward = speed > 0;
    double done = forward ? d->time : 1 - d->time;
    int loop = d->currentLoop;
    // Decided here rather than in setRunning(), as the direction may be set after that.
    if (!std::exchange(d->started, true) && done >= 1) {
        done = 0;
        loop = 0;
    }
    done += std::abs(step);
    const double passes = std::floor(done);
    if (d->loops >= 0 && loop + passes >= std::max(d->loops, 1)) {
        setCurrentLoop(std::max(d->loops - 1, 0));
        return finish(forward ? 1 : 0);
    }
    setCurrentLoop(int(std::min<double>(loop + passes, std::numeric_limits<int>::max())));
    moveTo(forward ? done - passes : 1 - (done - passes));
}

void AnimationPlayer::finish(double time) {
    moveTo(time);
    d->ended = true;
    setRunning(false);
    emit finished();
}

void AnimationPlayer::moveTo(double time) {
    const bool moved = std::exchange(d->time, time) != time;
    d->posing = true;
    d->pose(*this);
    if (moved)
        emit normalizedTimeChanged(time);
}

void AnimationPlayer::setCurrentLoop(int loop) {
    if (std::exchange(d->currentLoop, loop) != loop)
        emit currentLoopChanged();
}

void AnimationPlayer::setRunning(bool running) {
    d->delay.stop();
    if (!running)
        d->goal.reset();
    if (std::exchange(d->running, running) == running)
        return;
    if (running) {
        d->started = false;
        d->posing = true;
        if (std::exchange(d->ended, false))
            setCurrentLoop(0);
    }
    d->runTicker();
    emit runningChanged(running);
}

void AnimationPlayer::start(int delay) {
    if (delay > 0)
        d->delay.start(delay);
    else
        setRunning(true);
}

void AnimationPlayer::stop() {
    setRunning(false);
}

void AnimationPlayer::reset() {
    stop();
    setCurrentLoop(0);
    moveTo(0);
}

void AnimationPlayer::restart(int delay) {
    d->goal.reset();
    if (delay > 0)
        stop();
    setCurrentLoop(0);
    moveTo(d->speed() < 0 ? 1 : 0);
    start(delay);
}

void AnimationPlayer::run(double from, double to) {
    if (std::isnan(from) || std::isnan(to))
        return;
    setNormalizedTime(from);
    d->goal = std::clamp(to, 0.0, 1.0);
    start();
}

void AnimationPlayer::setNormalizedTime(double time) {
    if (!std::isnan(time))
        moveTo(std::clamp(time, 0.0, 1.0));
}

void AnimationPlayer::setClip(const QString &name) {
    d->clip.setName(name);
}

void AnimationPlayer::setMapper(const QString &name) {
    d->mapper.setName(name);
    useClip();
}

void AnimationPlayer::setLoopCount(int loops) {
    if (std::exchange(d->loops, loops) != loops)
        emit loopCountChanged();
}

void AnimationPlayer::setPlaybackRate(double rate) {
    if (std::exchange(d->rate, rate) != rate)
        emit playbackRateChanged();
}

void AnimationPlayer::setClock(QObject *clock) {
    if (std::exchange(d->clock, clock) != clock)
        emit clockChanged();
}

QList<QObject *> AnimationPlayer::targets() const {
    return living(d->targets);
}

void AnimationPlayer::setTargets(const QList<QObject *> &targets) {
    d->targets = {targets.begin(), targets.end()};
}

void AnimationPlayer::removeTarget(QObject *target) {
    d->targets.removeAll(target);
}

QQmlListProperty<QObject> AnimationPlayer::targetList() {
    return listProperty<QObject, &AnimationPlayer::targets, &AnimationPlayer::setTargets>(this);
}

const Animation *AnimationPlayer::animation() const {
    return d->animation.get();
}

QString AnimationPlayer::clip() const {
    return d->clip.name();
}

QString AnimationPlayer::mapper() const {
    return d->mapper.name();
}

AnimationPlayer::Status AnimationPlayer::status() const {
    return d->status;
}

double AnimationPlayer::duration() const {
    return d->duration;
}

bool AnimationPlayer::isRunning() const {
    return d->running;
}

int AnimationPlayer::loopCount() const {
    return d->loops;
}

int AnimationPlayer::currentLoop() const {
    return d->currentLoop;
}

double AnimationPlayer::normalizedTime() const {
    return d->time;
}

double AnimationPlayer::playbackRate() const {
    return d->rate;
}

QObject *AnimationPlayer::clock() const {
    return d->clock;
}

} // namespace Vitrine
