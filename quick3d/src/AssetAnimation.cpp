#include "AssetAnimation.h"

#include <QQmlInfo>

#include <cmath>

namespace Vitrine::Quick3D {

void AssetAnimation::componentComplete() {
    connect(this, &AssetAnimation::assetChanged, this, &AssetAnimation::findClip);
    connect(this, &AssetAnimation::clipChanged, this, &AssetAnimation::findClip);
    findClip();
}

void AssetAnimation::findClip() {
    if (m_content)
        m_content->disconnect(this);
    m_content = AssetContent::of(m_asset ? m_asset.data() : parent());
    m_clip = -1;
    if (m_content)
        connect(m_content, &AssetContent::assetChanged, this, &AssetAnimation::findClip);
    else
        qmlWarning(this) << "declare this inside an AssetNode, or set its asset to one";
    if (m_content && m_content->model()) {
        const QStringList names = m_content->animations();
        m_clip = m_clipName.isEmpty() ? (names.isEmpty() ? -1 : 0) : m_content->find("animation", names, m_clipName);
    }
    const double duration = m_clip < 0 ? 0 : m_content->model()->asset().animations[m_clip].duration();
    if (std::exchange(m_duration, duration) != duration)
        emit durationChanged();
    m_clock.setTicking(m_running && m_clip >= 0);
    show();
}

void AssetAnimation::setRunning(bool running) {
    if (std::exchange(m_running, running) == running)
        return;
    m_hasMoment = true;
    m_loopsDone = 0;
    if (running && m_clip >= 0 && (m_playbackRate < 0 ? m_time <= 0 : m_time >= m_duration))
        setTime(m_playbackRate < 0 ? m_duration : 0);
    m_clock.setTicking(running && m_clip >= 0);
    emit runningChanged();
}

void AssetAnimation::setTime(double seconds) {
    if (!std::isfinite(seconds))
        return;
    m_hasMoment = true;
    const bool changes = std::exchange(m_time, seconds) != seconds;
    show();
    if (changes)
        emit timeChanged();
}

void AssetAnimation::show() {
    if (m_hasMoment && m_clip >= 0 && m_content && m_content->model())
        m_content->edit([this](Model &model) { model.animate(model.asset().animations[m_clip], m_time); });
}

void AssetAnimation::advance(double seconds) {
    const bool backward = m_playbackRate < 0;
    // One that was started backward before the file had loaded is at its start, too.
    const double played =
        (backward ? (m_time > 0 ? m_duration - m_time : 0) : m_time) + std::abs(m_playbackRate) * seconds;
    const double loops = m_duration > 0 ? std::floor(played / m_duration) : 1;
    m_loopsDone += loops;
    if (m_loops == Infinite || m_loopsDone < std::max(m_loops, 1)) {
        const double within = m_duration > 0 ? played - loops * m_duration : 0;
        return setTime(backward ? m_duration - within : within);
    }
    setTime(backward ? 0 : m_duration);
    setRunning(false);
    emit finished();
}

} // namespace Vitrine::Quick3D
