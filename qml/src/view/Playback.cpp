#include <Vitrine/Playback.h>

#include <Scene/Clock.h>

#include <QTimer>

namespace Vitrine {

Playback::Playback(QObject *parent)
    : QObject(parent), m_clock(std::make_unique<Clock>([this](double seconds) { tick(seconds); })) {}

Playback::~Playback() = default;

void Playback::setAsset(std::shared_ptr<const Asset> asset) {
    m_asset = std::move(asset);
    takeClip();
}

const Animation *Playback::animation() const {
    return m_asset && m_clip >= 0 && size_t(m_clip) < m_asset->animations.size() ? &m_asset->animations[m_clip]
                                                                                 : nullptr;
}

void Playback::apply(Pose &pose) const {
    if (animation())
        pose.animate(*animation(), m_time);
}

QStringList Playback::clips() const {
    QStringList names;
    for (size_t i = 0; m_asset && i < m_asset->animations.size(); ++i)
        names << m_asset->animations[i].name;
    return names;
}

void Playback::setClip(int index) {
    if (std::exchange(m_clip, index) == index)
        return;
    if (index < 0)
        setPlaying(false);
    takeClip();
}

void Playback::takeClip() {
    m_duration = animation() ? animation()->duration() : 0;
    updateClock();
    emit clipChanged();
    setTime(m_time);
}

void Playback::setTime(double seconds) {
    // With no clip yet, the time waits for the one that is being loaded.
    const double next = std::max(animation() ? std::min(seconds, m_duration) : seconds, 0.0);
    if (std::isfinite(next) && std::exchange(m_time, next) != next)
        emit timeChanged();
}

void Playback::setPlaying(bool on) {
    if (std::exchange(m_playing, on) == on)
        return;
    if (on && m_clip < 0)
        setClip(0);
    if (on && animation() && (m_speed < 0 ? m_time <= 0 : m_time >= m_duration))
        setTime(m_speed < 0 ? m_duration : 0);
    updateClock();
    emit playingChanged();
}

void Playback::step(int frames, double framesPerSecond) {
    setPlaying(false);
    if (m_clip < 0)
        setClip(0);
    setTime((std::round(m_time * framesPerSecond) + frames) / framesPerSecond);
}

void Playback::updateClock() {
    m_clock->setTicking(m_playing && m_duration > 0);
}

void Playback::tick(double seconds) {
    const double next = m_time + m_speed * seconds;
    setTime(m_loop ? next - m_duration * std::floor(next / m_duration) : next);
    if (!m_loop && (next < 0 || next > m_duration))
        setPlaying(false);
}

} // namespace Vitrine
