#include <Vitrine/AnimatedSprite.h>

#include <QQmlInfo>

namespace Vitrine {

void AnimatedSprite::addAnimation(const QString &name, const QList<QRectF> &frames) {
    m_sequences[name] = QVariantList(frames.begin(), frames.end());
    emit sequencesChanged();
}

void AnimatedSprite::play(const QString &name, double fps, bool loop) {
    if (m_playing && name == m_animation)
        return;
    m_frames.clear();
    for (const QVariant &frame : m_sequences.value(name).toList())
        m_frames << frame.toRectF();
    if (m_frames.isEmpty() || m_frames.contains(QRectF())) {
        qmlWarning(this) << qUtf8Printable(QString("there is no sequence of rectangles \"%1\"").arg(name) +
                                           didYouMean(name, m_sequences.keys()));
        return stop();
    }
    if (fps > 0)
        setFps(fps);
    setLooping(loop);
    m_animation = name;
    m_framesDue = 0;
    m_playing = true;
    show(0);
    emit playingChanged();
}

void AnimatedSprite::stop() {
    assignProperty(this, m_playing, false, &AnimatedSprite::playingChanged);
}

void AnimatedSprite::show(int frame) {
    setSourceRectangle(m_frames[frame]);
    assignProperty(this, m_frame, frame, &AnimatedSprite::frameChanged);
}

void AnimatedSprite::onUpdate(double elapsed) {
    if (m_playing && elapsed * m_fps > 0 && std::isfinite(elapsed * m_fps)) {
        // After a long pause, whole rounds are skipped.
        const auto round = double(m_frames.size());
        m_framesDue += elapsed * m_fps;
        m_framesDue = m_framesDue > round ? round + std::fmod(m_framesDue, round) : m_framesDue;
    }
    while (m_playing && m_framesDue >= 1) {
        --m_framesDue;
        if (m_looping || m_frame + 1 < m_frames.size()) {
            show(int((m_frame + 1) % m_frames.size()));
            emit stepped();
        } else {
            stop();
            emit finished();
        }
    }
    Sprite::onUpdate(elapsed);
}

} // namespace Vitrine
