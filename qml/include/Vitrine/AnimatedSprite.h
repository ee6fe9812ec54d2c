#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Sprite.h>

namespace Vitrine {

/// A sprite that steps through named sequences of rectangles of its sheet.
///
///     AnimatedSprite {
///         source: "coin.png"; size: Qt.size(32, 32)
///         sequences: ({ spin: [Qt.rect(0, 0, 16, 16), Qt.rect(16, 0, 16, 16)] })
///         Component.onCompleted: play("spin", 8)
///     }
class VITRINE_API AnimatedSprite : public Vitrine::Sprite {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariantMap sequences READ sequences WRITE setSequences NOTIFY sequencesChanged)
    Q_PROPERTY(double fps READ fps WRITE setFps NOTIFY fpsChanged)
    Q_PROPERTY(bool looping READ looping WRITE setLooping NOTIFY loopingChanged)
    Q_PROPERTY(bool playing READ playing NOTIFY playingChanged)
    Q_PROPERTY(QString animation READ animation NOTIFY playingChanged)
    Q_PROPERTY(int frame READ frame NOTIFY frameChanged)

public:
    using Sprite::Sprite;

    /// Adds to sequences(), or replaces one.
    Q_INVOKABLE void addAnimation(const QString &name, const QList<QRectF> &frames);
    /// Starts at the first frame, unless that sequence is playing. An unknown name stops, with a warning.
    /// An `fps` of 0 leaves the rate as it is.
    Q_INVOKABLE void play(const QString &name, double fps = 0, bool loop = true);
    /// The frame stays.
    Q_INVOKABLE void stop();

    /// A list of rectangles for each name.
    [[nodiscard]] QVariantMap sequences() const { return m_sequences; }
    void setSequences(const QVariantMap &sequences) {
        assignProperty(this, m_sequences, sequences, &AnimatedSprite::sequencesChanged);
    }
    /// Frames a second.
    [[nodiscard]] double fps() const { return m_fps; }
    void setFps(double fps) { assignProperty(this, m_fps, fps, &AnimatedSprite::fpsChanged); }
    [[nodiscard]] bool looping() const { return m_looping; }
    void setLooping(bool looping) { assignProperty(this, m_looping, looping, &AnimatedSprite::loopingChanged); }
    [[nodiscard]] bool playing() const { return m_playing; }
    /// The sequence that was last started.
    [[nodiscard]] QString animation() const { return m_animation; }
    /// An index into the sequence.
    [[nodiscard]] int frame() const { return m_frame; }

signals:
    void sequencesChanged();
    void fpsChanged();
    void loopingChanged();
    void playingChanged();
    void frameChanged();
    /// It has gone on to another frame.
    void stepped();
    /// A sequence that does not loop has ended, on its last frame.
    void finished();

protected:
    void onUpdate(double elapsed) override;

private:
    void show(int frame);

    QVariantMap m_sequences;
    double m_fps = 4;
    bool m_looping = true;
    QString m_animation;
    QList<QRectF> m_frames;
    int m_frame = 0;
    double m_framesDue = 0;
    bool m_playing = false;
};

} // namespace Vitrine
