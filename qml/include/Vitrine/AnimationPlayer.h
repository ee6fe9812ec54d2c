#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/SceneMember.h>

namespace Vitrine {

/// Plays one of a scene's animations. It can be set up and started before the file has loaded. Several players can run
/// at once; each sets only what its clip drives.
///
///     AnimationPlayer { clip: "Walk"; loops: AnimationPlayer.Infinite; running: true }
class VITRINE_API AnimationPlayer : public Vitrine::SceneMember {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString clip READ clip WRITE setClip NOTIFY clipChanged)
    Q_PROPERTY(QString name READ clip WRITE setClip NOTIFY clipChanged)
    Q_PROPERTY(QString mapper READ mapper WRITE setMapper NOTIFY mapperChanged)
    Q_PROPERTY(Status status READ status NOTIFY statusChanged)
    Q_PROPERTY(double duration READ duration NOTIFY durationChanged)
    Q_PROPERTY(bool running READ isRunning WRITE setRunning NOTIFY runningChanged)
    Q_PROPERTY(int loops READ loopCount WRITE setLoopCount NOTIFY loopCountChanged)
    Q_PROPERTY(int currentLoop READ currentLoop NOTIFY currentLoopChanged)
    Q_PROPERTY(double normalizedTime READ normalizedTime WRITE setNormalizedTime NOTIFY normalizedTimeChanged)
    Q_PROPERTY(double playbackRate READ playbackRate WRITE setPlaybackRate NOTIFY playbackRateChanged)
    Q_PROPERTY(QObject *clock READ clock WRITE setClock NOTIFY clockChanged)
    Q_PROPERTY(QQmlListProperty<QObject> targets READ targetList)

public:
    enum Status { None, Ready, Error };
    Q_ENUM(Status)
    enum Loops { Infinite = -1 };
    Q_ENUM(Loops)

    explicit AnimationPlayer(Qt3DCore::QNode *parent = nullptr);
    ~AnimationPlayer() override;

    /// The name of one of the scene's animations.
    [[nodiscard]] QString clip() const;
    void setClip(const QString &name);
    /// Another animation, whose targets get this clip's keys: its first rotation gets the clip's first rotation, and so
    /// on. Empty for the clip's own targets.
    [[nodiscard]] QString mapper() const;
    void setMapper(const QString &name);
    /// Error if the scene has loaded and lacks the clip or the mapper.
    [[nodiscard]] Status status() const;
    /// In seconds.
    [[nodiscard]] double duration() const;

    /// Turns off by itself at the end, where the pose stays. Turning it on goes on from normalizedTime(), or starts
    /// again from the end.
    [[nodiscard]] bool isRunning() const;
    Q_SLOT void setRunning(bool running);
    /// A count of the times that it plays, or Infinite. 0 is once.
    [[nodiscard]] int loopCount() const;
    void setLoopCount(int loops);
    /// An index.
    [[nodiscard]] int currentLoop() const;
    /// From 0 to 1. Setting it shows that moment, running or not.
    [[nodiscard]] double normalizedTime() const;
    Q_SLOT void setNormalizedTime(double time);

    /// A factor; below 0 it plays backward.
    [[nodiscard]] double playbackRate() const;
    void setPlaybackRate(double rate);
    /// An object whose `playbackRate` multiplies this one's, such as a Qt3DAnimation::QClock that players share.
    [[nodiscard]] QObject *clock() const;
    void setClock(QObject *clock);

    /// If there are any, they get the clip's keys in place of the file's parts: the first part's go to the first, and
    /// so on. Each needs properties of the keys' names, as a Transform has `translation`, `rotation` and `scale3D`.
    [[nodiscard]] QList<QObject *> targets() const;
    void setTargets(const QList<QObject *> &targets);
    void addTarget(QObject *target) { setTargets(targets() << target); }
    void removeTarget(QObject *target);

public slots:
    /// Delays are in milliseconds.
    void start(int delay = 0);
    void stop();
    /// Stops, and shows the start.
    void reset();
    void restart(int delay = 0);
    /// Plays between two normalized times, once.
    void run(double from, double to);
    /// Moves a running player on, as the passing of time does. For programs that draw frame by frame.
    void advance(double seconds);

signals:
    void clipChanged();
    void mapperChanged();
    void statusChanged();
    void durationChanged();
    void runningChanged(bool running);
    void loopCountChanged();
    void currentLoopChanged();
    void normalizedTimeChanged(double time);
    void playbackRateChanged();
    void clockChanged();
    /// It has played to its end.
    void finished();

protected:
    /// Null until it is Ready.
    [[nodiscard]] const Animation *animation() const;

private:
    QQmlListProperty<QObject> targetList();
    void useScene();
    void useClip();
    void moveTo(double time);
    void setCurrentLoop(int loop);
    void finish(double time);

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine
