#include "ModelPlacement.h"

#include <Scene/Clock.h>
#include <Vitrine/AssetLoad.h>
#include <Vitrine/SceneManager.h>

#include <QQmlInfo>

namespace Vitrine {

struct SceneManager::Private {
    QList<QPointer<Scene>> scenes;
    QPointer<Scene> active;
    QPointer<Scene> chosenEarly; ///< Set by QML before the item is complete.

    DrawList *drawList = nullptr;
    DrawFrame frame;
    Diagnostics ofNodes;
    Diagnostics ofShaders;
    Diagnostics reported;

    std::optional<ModelPlacement> models;
    std::optional<Clock> clock;
    bool running = false;
    double fps = 0;
    double countedSeconds = 0;
    int countedFrames = 0;
    std::optional<QPointF> pointer;

    [[nodiscard]] Scene *named(const QString &name) const {
        const auto found =
            std::ranges::find_if(scenes, [&](const Scene *scene) { return scene && scene->name() == name; });
        return found == scenes.end() ? nullptr : found->data();
    }
};

SceneManager::SceneManager(QQuickItem *parent) : EngineView(parent), d(std::make_unique<Private>()) {
    setAcceptHoverEvents(true);
    setAcceptedMouseButtons(Qt::AllButtons);
    if (engine()) {
        d->models.emplace(*engine());
        d->drawList = new DrawList;
        d->drawList->setParent(engine()->root());
    }
    d->clock.emplace([this](double seconds) { advance(seconds); });
    connect(this, &QQuickItem::visibleChanged, this, [this] { d->clock->setTicking(d->running && isVisible()); });
    connect(this, &EngineView::renderDiagnosticsChanged, this, &SceneManager::reportProblems);
    setRunning(true);
}

SceneManager::~SceneManager() {
    disconnect(this, nullptr, this, nullptr);
}

bool SceneManager::addScene(Scene *scene) {
    if (!scene || d->scenes.contains(scene))
        return scene != nullptr;
    if (!scene->name().isEmpty() && d->named(scene->name())) {
        qmlWarning(this) << "there is already a scene " << scene->name();
        return false;
    }
    if (!scene->parent())
        scene->setParent(this);
    d->scenes << scene;
    return true;
}

bool SceneManager::activateScene(const QString &name) {
    if (!d->named(name))
        qmlWarning(this) << "there is no scene " << name;
    return activateScene(d->named(name));
}

bool SceneManager::activateScene(Scene *scene) {
    if (!isComponentComplete()) {
        d->chosenEarly = scene;
        return true;
    }
    if (!addScene(scene))
        return false;
    const bool changed = std::exchange(d->active, scene) != scene;
    scene->activate(size().toSize());
    buildFrame();
    if (changed)
        emit activeSceneChanged();
    return true;
}

Scene *SceneManager::activeScene() const {
    return d->active;
}

bool SceneManager::running() const {
    return d->running;
}

void SceneManager::setRunning(bool on) {
    if (std::exchange(d->running, on) == on)
        return;
    d->clock->setTicking(on && isVisible());
    emit runningChanged();
}

void SceneManager::advance(double seconds) {
    if (d->active)
        d->active->step(seconds);
    buildFrame();

    constexpr double averagedSeconds = 0.5;
    ++d->countedFrames;
    d->countedSeconds += seconds;
    if (d->countedSeconds >= averagedSeconds) {
        d->fps = std::exchange(d->countedFrames, 0) / std::exchange(d->countedSeconds, 0);
        emit fpsChanged();
    }
}

double SceneManager::fps() const {
    return d->fps;
}

void SceneManager::buildFrame() {
    DrawFrame frame;
    Look next = look();
    next.toneMapping = Look::Display;
    d->ofNodes.clear();
    std::optional<FrameBuilder> built;
    if (d->active) {
        built.emplace(*d->active);
        next.background = d->active->backgroundColor();
    }
    if (d->models)
        d->models->show(built ? &*built : nullptr);
    if (built) {
        frame = std::move(built->frame);
        d->ofNodes = std::move(built->diagnostics);
    }
    setLook(next);
    if (frame != d->frame) {
        d->frame = std::move(frame);
        requestFrame();
    }
    reportProblems();
}

void SceneManager::updateScene() {
    d->ofShaders = d->drawList->setFrame(d->frame);
    reportProblems();
}

Diagnostics SceneManager::diagnostics() const {
    if (!engine())
        return {{Severity::Error, {"SceneManager"}, Engine::unavailableReason()}};
    Diagnostics all = d->ofNodes;
    for (const Diagnostics &more : {d->ofShaders, renderDiagnostics()})
        all.insert(all.end(), more.begin(), more.end());
    return all;
}

QVariantList SceneManager::diagnosticList() const {
    return toVariantList(diagnostics());
}

void SceneManager::reportProblems() {
    const Diagnostics before = std::exchange(d->reported, diagnostics());
    for (const Diagnostic &problem : d->reported) {
        if (std::ranges::find(before, problem) == before.end())
            qWarning().noquote() << toText(problem);
    }
    if (before != d->reported)
        emit diagnosticsChanged();
}

void SceneManager::componentComplete() {
    EngineView::componentComplete();
    for (Scene *scene : findChildren<Scene *>(Qt::FindDirectChildrenOnly))
        addScene(scene);
    activateScene(d->chosenEarly ? d->chosenEarly.data() : d->scenes.value(0).data());
}

void SceneManager::geometryChange(const QRectF &geometry, const QRectF &old) {
    EngineView::geometryChange(geometry, old);
    if (d->active && geometry.size().toSize() != old.size().toSize()) {
        d->active->resize(geometry.size().toSize());
        buildFrame();
    }
}

void SceneManager::movePointer(const QPointF &position, Qt::MouseButtons buttons) {
    const std::optional<QPointF> last = std::exchange(d->pointer, position);
    if (d->active && last != position)
        d->active->onMouseMove(position, position - last.value_or(position), buttons);
}

void SceneManager::hoverMoveEvent(QHoverEvent *event) {
    movePointer(event->position(), Qt::NoButton);
}

void SceneManager::mousePressEvent(QMouseEvent *event) {
    d->pointer = event->position();
}

void SceneManager::mouseMoveEvent(QMouseEvent *event) {
    movePointer(event->position(), event->buttons());
}

void SceneManager::wheelEvent(QWheelEvent *event) {
    if (d->active)
        d->active->onMouseWheel(event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep));
}

} // namespace Vitrine
