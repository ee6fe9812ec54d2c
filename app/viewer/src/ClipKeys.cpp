#include "ClipKeys.h"

namespace Vitrine::Viewer {

void ClipKeys::attach() {
    connect(this, &ClipKeys::nodeChanged, this, &ClipKeys::list);
    connect(view()->playback(), &Playback::clipChanged, this, &ClipKeys::list);
}

void ClipKeys::list() {
    m_times.clear();
    m_ofNode = false;
    if (const size_t clip = view()->playback()->clip(); clip < asset().animations.size()) {
        const auto movesNode = [this](const Channel &channel) {
            const auto *target = std::get_if<NodeTarget>(&channel.target);
            return target && target->node == m_node;
        };
        m_ofNode = std::ranges::any_of(asset().animations[clip].channels, movesNode);
        for (const Channel &channel : asset().animations[clip].channels) {
            if (!m_ofNode || movesNode(channel))
                m_times.insert(m_times.end(), channel.times.begin(), channel.times.end());
        }
    }
    std::ranges::sort(m_times);
    m_times.erase(std::unique(m_times.begin(), m_times.end()), m_times.end());
    emit changed();
}

QList<double> ClipKeys::marks() const {
    constexpr double closest = 1.0 / 300;
    const double duration = view() ? view()->playback()->duration() : 0;
    QList<double> marks;
    for (const float time : m_times) {
        if (duration > 0 && time >= 0 && (marks.isEmpty() || time / duration >= marks.last() + closest))
            marks << time / duration;
    }
    return marks;
}

void ClipKeys::step(int direction) {
    Playback &playback = *view()->playback();
    playback.setPlaying(false);
    playback.setClip(std::max(playback.clip(), 0));
    const auto now = float(playback.time());
    if (const auto next = std::ranges::upper_bound(m_times, now); direction > 0 && next != m_times.end())
        playback.setTime(*next);
    if (const auto here = std::ranges::lower_bound(m_times, now); direction < 0 && here != m_times.begin())
        playback.setTime(*std::prev(here));
}

} // namespace Vitrine::Viewer
