#include "Navigation.h"

#include "ScenePicking.h"

#include <QGuiApplication>
#include <QStyleHints>

namespace Vitrine {
namespace {

constexpr double degreesPerPixel = 0.35;
constexpr double degreesPerKey = 10;
constexpr double zoomPerNotch = 1.2;
/// In heights of the view at the target.
constexpr double movePerKey = 0.05;
constexpr double flightPerSecond = 0.8;

const std::map<int, glm::dvec3> flightKeys{{Qt::Key_W, {0, 0, 1}}, {Qt::Key_S, {0, 0, -1}}, {Qt::Key_A, {-1, 0, 0}},
                                           {Qt::Key_D, {1, 0, 0}}, {Qt::Key_E, {0, 1, 0}},  {Qt::Key_Q, {0, -1, 0}}};
const std::map<int, glm::dvec2> arrowKeys{
    {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};

} // namespace

bool Navigation::handle(const QEvent &event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseButtonDblClick:
        return mouse(static_cast<const QMouseEvent &>(event));
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        if (moves())
            touch(static_cast<const QTouchEvent &>(event));
        return moves();
    case QEvent::TouchCancel:
        m_fingers.clear();
        return false;
    case QEvent::Wheel: {
        const auto &wheel = static_cast<const QWheelEvent &>(event);
        if (moves())
            zoomAt(wheel.position(),
                   std::pow(zoomPerNotch, double(wheel.angleDelta().y()) / int(QWheelEvent::DefaultDeltasPerStep)));
        return moves();
    }
    case QEvent::NativeGesture: {
        const auto &gesture = static_cast<const QNativeGestureEvent &>(event);
        if (!moves() || gesture.gestureType() != Qt::ZoomNativeGesture)
            return false;
        zoomAt(gesture.position(), 1 + gesture.value());
        return true;
    }
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return moves() && key(static_cast<const QKeyEvent &>(event));
    case QEvent::FocusOut:
        m_flightKeys.clear();
        return false;
    default:
        return false;
    }
}

bool Navigation::mouse(const QMouseEvent &event) {
    // A view that has no use for a press leaves it to the items below.
    if (!m_view.wantsPresses())
        return false;
    if (event.type() == QEvent::MouseButtonPress) {
        press(event.position());
    } else if (event.type() == QEvent::MouseButtonRelease) {
        if (std::exchange(m_isPressed, false) && !m_dragged && event.button() == Qt::LeftButton)
            m_view.tap(m_pressed);
    } else if (event.type() == QEvent::MouseButtonDblClick) {
        m_dragged |= moves();
        if (moves())
            focusAt(m_pressed);
    } else if (const std::optional<QPointF> step = dragTo(event.position()); step && moves()) {
        if (event.buttons() != Qt::LeftButton || event.modifiers().testFlag(Qt::ShiftModifier))
            pan(*step);
        else if (event.modifiers().testFlag(Qt::ControlModifier))
            m_view.steer([&](ViewCamera &camera) { camera.zoom(std::exp(-3 * step->y() / m_view.height())); });
        else
            swing(*step);
    }
    return true;
}

void Navigation::touch(const QTouchEvent &event) {
    QList<QPointF> fingers;
    for (const QEventPoint &point : event.points()) {
        if (point.state() != QEventPoint::Released)
            fingers << point.position();
    }
    const QList<QPointF> before = std::exchange(m_fingers, fingers);
    if (fingers.size() != before.size()) {
        if (before.isEmpty())
            press(fingers.front());
        m_last = fingers.value(0);
        m_dragged |= fingers.size() > 1;
    } else if (fingers.size() == 1) {
        if (const std::optional<QPointF> step = dragTo(fingers.front()))
            swing(*step);
    } else if (fingers.size() > 1) {
        const QLineF last(before[0], before[1]);
        const QLineF now(fingers[0], fingers[1]);
        pan(now.center() - last.center());
        if (last.length() > 0 && now.length() > 0)
            zoomAt(now.center(), now.length() / last.length());
    }
    if (!fingers.isEmpty() || !std::exchange(m_isPressed, false) || m_dragged)
        return;

    const QStyleHints &hints = *QGuiApplication::styleHints();
    const auto last = std::exchange(m_lastTouchTap, std::pair(event.timestamp(), m_pressed));
    if (last && event.timestamp() - last->first < quint64(hints.mouseDoubleClickInterval()) &&
        QLineF(last->second, m_pressed).length() < hints.touchDoubleTapDistance()) {
        m_lastTouchTap.reset();
        focusAt(m_pressed);
    } else {
        m_view.tap(m_pressed);
    }
}

void Navigation::press(const QPointF &point) {
    m_pressed = m_last = point;
    m_isPressed = true;
    m_dragged = false;
    if (moves())
        m_view.forceActiveFocus(Qt::MouseFocusReason);
}

std::optional<QPointF> Navigation::dragTo(const QPointF &point) {
    // A finger shakes more than a mouse, and with a fixed camera a drag does nothing.
    const double slack =
        QGuiApplication::styleHints()->startDragDistance() * (m_fingers.isEmpty() && moves() ? 0.5 : 1);
    m_dragged |= (point - m_pressed).manhattanLength() > slack;
    return m_dragged ? std::optional(point - std::exchange(m_last, point)) : std::nullopt;
}

void Navigation::swing(const QPointF &step) {
    m_view.steer([&](ViewCamera &camera) {
        if (m_view.navigation() == InteractiveView::Fly)
            camera.turn(step.x() * degreesPerPixel / 2, -step.y() * degreesPerPixel / 2);
        else
            camera.orbit(-step.x() * degreesPerPixel, step.y() * degreesPerPixel);
    });
}

void Navigation::pan(const QPointF &step) {
    m_view.steer([&](ViewCamera &camera) { camera.move(-step.x() / m_view.height(), step.y() / m_view.height()); });
}

void Navigation::zoomAt(const QPointF &point, double factor) {
    m_view.steer([&](ViewCamera &camera) {
        if (m_view.navigation() == InteractiveView::Fly)
            return camera.move(0, 0, std::log(factor));
        // What is under the pointer at the target's depth stays there.
        const QPointF offset = (point - m_view.boundingRect().center()) / m_view.height() * (1 - 1 / factor);
        camera.move(offset.x(), -offset.y());
        camera.zoom(factor);
    });
}

void Navigation::focusAt(const QPointF &point) {
    const std::optional<Viewpoint> view = m_view.viewpoint();
    if (const auto found =
            view ? pickInView(RenderView::of(*m_view.renderer()), *view, m_view.size(), point) : std::nullopt)
        m_view.steer([&](ViewCamera &camera) { camera.focusOn(found->position); });
    else
        m_view.frameAll();
}

bool Navigation::key(const QKeyEvent &event) {
    if (event.type() == QEvent::KeyRelease)
        return !event.isAutoRepeat() && m_flightKeys.remove(event.key());
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    const bool flies = m_view.navigation() == InteractiveView::Fly && flightKeys.contains(event.key());
    if (event.type() == QEvent::ShortcutOverride)
        return flies;

    if (flies) {
        m_flightKeys << event.key();
        m_flight.setTicking(true);
    } else if (const auto arrow = arrowKeys.find(event.key()); arrow != arrowKeys.end()) {
        m_view.steer([&, way = arrow->second](ViewCamera &camera) {
            if (event.modifiers().testFlag(Qt::ShiftModifier))
                camera.move(way.x * movePerKey, way.y * movePerKey);
            else if (m_view.navigation() == InteractiveView::Fly)
                camera.turn(way.x * degreesPerKey, way.y * degreesPerKey);
            else
                camera.orbit(way.x * degreesPerKey, way.y * degreesPerKey);
        });
    } else if (event.key() == Qt::Key_Plus || event.key() == Qt::Key_Equal || event.key() == Qt::Key_Minus) {
        m_view.steer(
            [&](ViewCamera &camera) { camera.zoom(event.key() == Qt::Key_Minus ? 1 / zoomPerNotch : zoomPerNotch); });
    } else {
        return false;
    }
    return true;
}

void Navigation::fly(double seconds) {
    if (m_flightKeys.isEmpty())
        return m_flight.setTicking(false);
    glm::dvec3 way{0};
    for (const int key : std::as_const(m_flightKeys))
        way += flightKeys.at(key);
    const double hurry = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? 4 : 1;
    way *= hurry * flightPerSecond * seconds;
    m_view.steer([&](ViewCamera &camera) { camera.move(way.x, way.y, way.z); });
}

} // namespace Vitrine
