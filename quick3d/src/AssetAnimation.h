#pragma once

#include <Quick3D/AssetContent.h>
#include <Scene/Clock.h>

#include <QPointer>

namespace Vitrine::Quick3D {

/// Plays one of the animations of an AssetNode. Several can run at once; each sets only what its clip drives.
class AssetAnimation : public QObject, public QQmlParserStatus {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    /// The AssetNode; by default the one that this is declared in.
    Q_PROPERTY(QObject *asset MEMBER m_asset NOTIFY assetChanged)
    /// A name from its `animations`. Empty is the first.
    Q_PROPERTY(QString clip MEMBER m_clipName NOTIFY clipChanged)
    /// It turns off by itself at the end, where the pose stays.
    Q_PROPERTY(bool running READ isRunning WRITE setRunning NOTIFY runningChanged)
    /// How often it plays, or `Infinite`.
    Q_PROPERTY(int loops MEMBER m_loops NOTIFY loopsChanged)
    /// A factor; below 0 it plays backward.
    Q_PROPERTY(double playbackRate MEMBER m_playbackRate NOTIFY playbackRateChanged)
    /// In seconds. Setting it shows that moment, running or not.
    Q_PROPERTY(double time READ time WRITE setTime NOTIFY timeChanged)
    Q_PROPERTY(double duration READ duration NOTIFY durationChanged)

public:
    enum Loops { Infinite = -1 };
    Q_ENUM(Loops)

    using QObject::QObject;

    [[nodiscard]] bool isRunning() const { return m_running; }
    void setRunning(bool running);
    [[nodiscard]] double time() const { return m_time; }
    void setTime(double seconds);
    [[nodiscard]] double duration() const { return m_duration; }

signals:
    void assetChanged();
    void clipChanged();
    void runningChanged();
    void loopsChanged();
    void playbackRateChanged();
    void timeChanged();
    void durationChanged();
    void finished();

private:
    void classBegin() override {}
    void componentComplete() override;

    void findClip();
    void show();
    void advance(double seconds);

    QPointer<QObject> m_asset;
    QString m_clipName;
    bool m_running = false;
    int m_loops = 1;
    double m_playbackRate = 1;
    double m_time = 0;
    double m_duration = 0;

    QPointer<AssetContent> m_content;
    int m_clip = -1;
    double m_loopsDone = 0;
    bool m_hasMoment = false; ///< Until it runs or is given a time, it leaves the pose alone.
    Clock m_clock{[this](double seconds) { advance(seconds); }};
};

} // namespace Vitrine::Quick3D
