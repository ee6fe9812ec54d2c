#pragma once

#include <Scene/Clock.h>
#include <Vitrine/InteractiveView.h>

#include <QSet>

namespace Vitrine {

/// Turns the mouse, fingers, touch pad and keys of a view into taps, and into moves of its camera.
class Navigation {
public:
    explicit Navigation(InteractiveView &view) : m_view(view) {}

    /// Returns whether it has taken the event.
    bool handle(const QEvent &event);

private:
    [[nodiscard]] bool moves() const { return m_view.navigation() != InteractiveView::Fixed; }
    bool mouse(const QMouseEvent &event);
    void touch(const QTouchEvent &event);
    void press(const QPointF &point);
    /// The way since the last call, once the pointer has left the place where it was pressed.
    [[nodiscard]] std::optional<QPointF> dragTo(const QPointF &point);
    void swing(const QPointF &step);
    void pan(const QPointF &step);
    void zoomAt(const QPointF &point, double factor);
    void focusAt(const QPointF &point);
    bool key(const QKeyEvent &event);
    void fly(double seconds);

    InteractiveView &m_view;
    QPointF m_pressed;
    QPointF m_last;
    bool m_isPressed = false;
    bool m_dragged = false;
    QList<QPointF> m_fingers;
    std::optional<std::pair<quint64, QPointF>> m_lastTouchTap; ///< Its time and place.
    QSet<int> m_flightKeys;
    Clock m_flight{[this](double seconds) { fly(seconds); }};
};

} // namespace Vitrine
