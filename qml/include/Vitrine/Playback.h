#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Pose.h>

#include <QElapsedTimer>
#include <QQmlEngine>
#include <QTimer>

#include <memory>

namespace Vitrine {

class Clock;

/// Plays an AssetView's animation. Times are in seconds.
class VITRINE_API Playback : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QStringList clips READ clips NOTIFY clipChanged)
    Q_PROPERTY(int clip READ clip WRITE setClip NOTIFY clipChanged)
    Q_PROPERTY(double duration READ duration NOTIFY clipChanged)
    Q_PROPERTY(double time READ time WRITE setTime NOTIFY timeChanged)
    Q_PROPERTY(bool playing READ playing WRITE setPlaying NOTIFY playingChanged)
    /// A factor.
    Q_PROPERTY(double speed MEMBER m_speed NOTIFY speedChanged)
    Q_PROPERTY(bool loop MEMBER m_loop NOTIFY loopChanged)

public:
    explicit Playback(QObject *parent = nullptr);
    ~Playback() override;

    /// Keeps the clip and the time.
    void setAsset(std::shared_ptr<const Asset> asset);
    /// Sets what the clip drives at the present time.
    void apply(Pose &pose) const;

    [[nodiscard]] QStringList clips() const;
    /// An index of clips(). -1, or a clip that the asset lacks, leaves the model at rest.
    [[nodiscard]] int clip() const { return m_clip; }
    void setClip(int index);
    /// In seconds.
    [[nodiscard]] double duration() const { return m_duration; }
    /// In seconds.
    [[nodiscard]] double time() const { return m_time; }
    void setTime(double seconds);
    /// Playing with no clip chooses the first.
    [[nodiscard]] bool playing() const { return m_playing; }
    void setPlaying(bool on);

    /// Pauses, and goes to a neighbouring frame. `frames` may be negative.
    Q_INVOKABLE void step(int frames, double framesPerSecond = 30);

signals:
    void clipChanged();
    void timeChanged();
    void playingChanged();
    void speedChanged();
    void loopChanged();

private:
    [[nodiscard]] const Animation *animation() const;
    void takeClip();
    void updateClock();
    void tick(double seconds);

    std::shared_ptr<const Asset> m_asset;
    int m_clip = -1;
    double m_duration = 0;
    double m_time = 0;
    double m_speed = 1;
    bool m_playing = false;
    bool m_loop = true;
    std::unique_ptr<Clock> m_clock;
};

} // namespace Vitrine
