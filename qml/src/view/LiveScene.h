#pragma once

#include <Render/SceneHost.h>

#include <QQuickItem>
#include <QTimer>

namespace Vitrine {

/// Keeps a program's own Qt3D nodes alive in a scene that is drawn only on demand. It gives them their events, and
/// steps Qt3D without drawing for as long as some can act, or change, with no signal.
class LiveScene : public QObject {
    Q_OBJECT

public:
    /// The one for this host, which owns it. Ask before the host starts.
    [[nodiscard]] static LiveScene &of(SceneHost &host);

    /// Nothing is stepped while none of the views is visible.
    void addView(QQuickItem *view);
    void removeView(QQuickItem *view);

    /// Whether the program has input handlers or pickers in the scene.
    [[nodiscard]] bool wantsInput() const { return m_host.scene().watcher().census().input; }
    /// Hands them an event of a view.
    void forward(const QEvent &event, const Engine &view, const QSize &size);
    /// Whether a shader reads the running clock, so that each frame calls for another.
    [[nodiscard]] bool isAnimated() const;
    /// A frame has done the work of a step.
    void noteFrame() { schedule(true); }

private:
    explicit LiveScene(SceneHost &host);

    void schedule(bool soon);
    void step();

    SceneHost &m_host;
    QList<QQuickItem *> m_views;
    QObject m_eventSource;
    QTimer m_timer;
    bool m_stepping = false;
    bool m_sawChange = false;
};

} // namespace Vitrine
