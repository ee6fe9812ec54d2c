#include "Navigation.h"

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

Navigation::Navigation(AssetView &view) : m_view(view) {
    view.setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    view.setActiveFocusOnTab(true);
    view.installEventFilter(this);
    m_flight.setInterval(16);
    connect(&m_flight, &QTimer::timeout, this, &Navigation::fly);
}

bool Navigation::eventFilter(QObject * /*watched*/, QEvent *event) {
    if (m_view.navigation() == AssetView::Fixed)
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        m_pressed = m_last = static_cast<QMouseEvent *>(event)->position();
        m_dragged = false;
        m_view.forceActiveFocus(Qt::MouseFocusReason);
        break;
    case QEvent::MouseMove:
        drag(*static_cast<QMouseEvent *>(event));
        break;
    case QEvent::MouseButtonRelease:
        if (!m_dragged && static_cast<QMouseEvent *>(event)->button() == Qt::LeftButton)
            emit m_view.clicked(m_pressed);
        break;
    case QEvent::MouseButtonDblClick:
        m_dragged = true;
        if (const std::optional<Hit> hit = m_view.pick(m_pressed))
            m_view.camera()->focusOn(hit->point);
        else
            m_view.frameAll();
        break;
    case QEvent::Wheel: {
        const auto *wheel = static_cast<QWheelEvent *>(event);
        zoomAt(wheel->position(),
               std::pow(zoomPerNotch, double(wheel->angleDelta().y()) / int(QWheelEvent::DefaultDeltasPerStep)));
        break;
    }
    case QEvent::NativeGesture: {
        const auto *gesture = static_cast<QNativeGestureEvent *>(event);
        if (gesture->gestureType() != Qt::ZoomNativeGesture)
            return false;
        zoomAt(gesture->position(), 1 + gesture->value());
        break;
    }
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (!key(*static_cast<QKeyEvent *>(event)))
            return false;
        break;
    case QEvent::FocusOut:
        m_flightKeys.clear();
        return false;
    default:
        return false;
    }
    event->accept();
    return true;
}

void Navigation::drag(const QMouseEvent &event) {
    m_dragged |=
        (event.position() - m_pressed).manhattanLength() > QGuiApplication::styleHints()->startDragDistance() / 2.0;
    if (!m_dragged)
        return;
    const QPointF step = event.position() - std::exchange(m_last, event.position());
    ViewCamera &camera = *m_view.camera();
    if (event.buttons() != Qt::LeftButton || event.modifiers().testFlag(Qt::ShiftModifier))
        camera.move(-step.x() / m_view.height(), step.y() / m_view.height());
    else if (event.modifiers().testFlag(Qt::ControlModifier))
        camera.zoom(std::exp(-3 * step.y() / m_view.height()));
    else if (m_view.navigation() == AssetView::Fly)
        camera.turn(step.x() * degreesPerPixel / 2, -step.y() * degreesPerPixel / 2);
    else
        camera.orbit(-step.x() * degreesPerPixel, step.y() * degreesPerPixel);
}

void Navigation::zoomAt(const QPointF &point, double factor) {
    ViewCamera &camera = *m_view.camera();
    // What is under the pointer at the target's depth stays there.
    const QPointF offset = (point - m_view.boundingRect().center()) / m_view.height() * (1 - 1 / factor);
    if (m_view.navigation() == AssetView::Fly) {
        camera.move(0, 0, std::log(factor));
        return;
    }
    camera.move(offset.x(), -offset.y());
    camera.zoom(factor);
}

bool Navigation::key(const QKeyEvent &event) {
    if (event.type() == QEvent::KeyRelease)
        return !event.isAutoRepeat() && m_flightKeys.remove(event.key());
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    const bool flies = m_view.navigation() == AssetView::Fly && flightKeys.contains(event.key());
    if (event.type() == QEvent::ShortcutOverride)
        return flies;

    ViewCamera &camera = *m_view.camera();
    if (flies) {
        m_flightKeys << event.key();
        if (!m_flight.isActive()) {
            m_sinceFlown.start();
            m_flight.start();
        }
    } else if (const auto arrow = arrowKeys.find(event.key()); arrow != arrowKeys.end()) {
        const glm::dvec2 way = arrow->second;
        if (event.modifiers().testFlag(Qt::ShiftModifier))
            camera.move(way.x * movePerKey, way.y * movePerKey);
        else if (m_view.navigation() == AssetView::Fly)
            camera.turn(way.x * degreesPerKey, way.y * degreesPerKey);
        else
            camera.orbit(way.x * degreesPerKey, way.y * degreesPerKey);
    } else if (event.key() == Qt::Key_Plus || event.key() == Qt::Key_Equal || event.key() == Qt::Key_Minus) {
        camera.zoom(event.key() == Qt::Key_Minus ? 1 / zoomPerNotch : zoomPerNotch);
    } else {
        return false;
    }
    return true;
}

void Navigation::fly() {
    if (m_flightKeys.isEmpty()) {
        m_flight.stop();
        return;
    }
    glm::dvec3 way{0};
    for (const int key : m_flightKeys)
        way += flightKeys.at(key);
    const double hurry = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? 4 : 1;
    way *= hurry * flightPerSecond * double(m_sinceFlown.restart()) / 1000;
    m_view.camera()->move(way.x, way.y, way.z);
}

} // namespace Vitrine
