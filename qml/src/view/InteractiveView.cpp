#include <Vitrine/InteractiveView.h>

#include "LiveScene.h"
#include "Navigation.h"
#include "RenderTypes.h"
#include "ScenePicking.h"

#include <Vitrine/AssetLoad.h>
#include <Vitrine/QtMath.h>
#include <Vitrine/TransformTracker.h>

#include <QHoverEvent>
#include <QMetaMethod>
#include <QQmlListReference>

namespace Vitrine {
namespace {

QVariant noPart() {
    return QVariant::fromValue(nullptr);
}

bool isForQt3D(const QEvent &event) {
    static constexpr std::array types{QEvent::MouseButtonPress, QEvent::MouseButtonRelease, QEvent::MouseButtonDblClick,
                                      QEvent::MouseMove,        QEvent::HoverMove,          QEvent::Wheel,
                                      QEvent::KeyPress,         QEvent::KeyRelease};
    return std::ranges::count(types, event.type()) > 0;
}

} // namespace

InteractiveView::InteractiveView(NavigationMode navigation, QQuickItem *parent)
    : EngineView(parent), m_navigation(navigation), m_input(std::make_unique<Navigation>(*this)) {
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    setAcceptTouchEvents(navigation != Fixed);
    setAcceptHoverEvents(true);
    connect(renderer(), &ForwardRenderer::layersChanged, this, &InteractiveView::layersChanged);
    connect(this, &EngineView::renderDiagnosticsChanged, this, &InteractiveView::diagnosticsChanged,
            Qt::QueuedConnection);
}

InteractiveView::~InteractiveView() {
    // The scene may live on in another view.
    for (const QPointer<Qt3DCore::QNode> &node : std::as_const(m_nodes))
        delete node;
}

void InteractiveView::setNavigation(NavigationMode mode) {
    if (std::exchange(m_navigation, mode) == mode)
        return;
    // Otherwise Qt turns a touch into mouse events, which are all that Qt3D's handlers take.
    setAcceptTouchEvents(mode != Fixed);
    emit navigationChanged();
}

QVariantList InteractiveView::diagnosticList() const {
    return toVariantList(diagnostics());
}

QString InteractiveView::errorString() const {
    const Diagnostics all = diagnostics();
    const auto error = std::ranges::find(all, Severity::Error, &Diagnostic::severity);
    return error == all.end() ? QString() : toText(*error);
}

QVariant InteractiveView::pick(const QPointF &point) const {
    SceneEntity *scene = sceneEntity();
    if (scene)
        scene->applyChanges();
    const std::optional<Viewpoint> view = viewpoint();
    const auto found = scene && view ? pickInView(RenderView::of(*renderer()), *view, m_size, point) : std::nullopt;
    if (!found)
        return noPart();
    QVariantMap part = scene->describe(found->entity, found->hit.node, found->hit.material);
    part["position"] = toQt(found->position);
    part["normal"] = toQt(found->normal);
    return part;
}

void InteractiveView::tap(const QPointF &point) {
    if (isSignalConnected(QMetaMethod::fromSignal(&InteractiveView::partTapped)))
        emit partTapped(pick(point), point);
}

bool InteractiveView::wantsPresses() const {
    return m_navigation != Fixed || live().wantsInput() ||
           isSignalConnected(QMetaMethod::fromSignal(&InteractiveView::partTapped));
}

void InteractiveView::hover(const QEvent &event) {
    if (!isSignalConnected(QMetaMethod::fromSignal(&InteractiveView::partHovered)))
        return;
    const bool left = event.type() == QEvent::HoverLeave;
    const QPointF point = left ? QPointF(-1, -1) : static_cast<const QHoverEvent &>(event).position();
    const QVariant part = left ? noPart() : pick(point);
    // Qt Quick repeats the event after each frame.
    if (const std::pair now(part.toMap().value("entity"), point); std::exchange(m_hovered, now) != now)
        emit partHovered(part, point);
}

bool InteractiveView::event(QEvent *event) {
    if (isForQt3D(*event) && engine() && live().wantsInput())
        live().forward(*event, *engine(), size().toSize());
    if (event->type() == QEvent::HoverEnter || event->type() == QEvent::HoverMove ||
        event->type() == QEvent::HoverLeave)
        hover(*event);
    if (m_input->handle(*event)) {
        event->accept();
        return true;
    }
    return EngineView::event(event);
}

void InteractiveView::geometryChange(const QRectF &geometry, const QRectF &old) {
    m_size = geometry.size();
    EngineView::geometryChange(geometry, old);
    if (geometry.size() != old.size())
        emit viewpointChanged();
}

void InteractiveView::updateScene() {
    if (const std::optional<Viewpoint> now = viewpoint(); std::exchange(m_announced, now) != now)
        emit viewpointChanged();
}

QQmlListProperty<QObject> InteractiveView::sceneData() {
    using List = QQmlListProperty<QObject>;
    static constexpr auto owner = [](List *list) { return static_cast<InteractiveView *>(list->object); };
    const auto append = [](List *list, QObject *object) {
        if (auto *node = qobject_cast<Qt3DCore::QNode *>(object)) {
            owner(list)->m_nodes << node;
            owner(list)->adopt(node);
        } else {
            QQmlListReference(owner(list), "data").append(object);
        }
    };
    return {this,
            nullptr,
            append,
            [](List *list) { return owner(list)->m_nodes.size(); },
            [](List *list, qsizetype index) -> QObject * { return owner(list)->m_nodes.value(index); },
            nullptr};
}

QQmlListProperty<AbstractPostProcessingEffect> InteractiveView::effectList() {
    return effectListOf(renderer());
}

QQmlListProperty<QObject> InteractiveView::planeList() {
    return planeListOf(renderer());
}

void InteractiveView::adopt(Qt3DCore::QNode *node) {
    if (auto *tracker = qobject_cast<TransformTracker *>(node); tracker && !tracker->view())
        tracker->setView(this);
    if (node && sceneEntity() && node != sceneEntity())
        node->setParent(sceneEntity());
}

void InteractiveView::adoptNodes() {
    for (const QPointer<Qt3DCore::QNode> &node : std::as_const(m_nodes))
        adopt(node);
}

} // namespace Vitrine
