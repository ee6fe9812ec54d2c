#include <Vitrine/SceneView.h>

#include "parts/CameraProxy.h"
#include <Qml/QmlPlace.h>

#include <Render/NodeTree.h>
#include <Render/SceneHost.h>

#include <Qt3DRender/QRenderSettings>

namespace Vitrine {

using Qt3DCore::QNode;
using Qt3DRender::QCamera;

namespace {

/// Puts a node into the host's tree. It still ends with its owner, and goes back to it if the host ends first.
void lendTo(SceneHost &host, QNode *node) {
    const QPointer<QObject> owner = node->parent();
    node->setParent(host.root());
    if (owner)
        QObject::connect(owner, &QObject::destroyed, node, [node] { delete node; });
    QObject::connect(&host, &SceneHost::ending, node, [node, owner, root = host.root()] {
        if (node->parent() != root)
            return;
        node->setParent(static_cast<QNode *>(nullptr));
        node->QObject::setParent(owner);
    });
}

} // namespace

struct SceneView::Private {
    QPointer<SceneEntity> scene;
    QPointer<QCamera> given;
    QPointer<QCamera> own = new QCamera;
    QPointer<QCamera> used;
    bool isInAnotherTree = false;
    Diagnostics reported;
};

SceneView::SceneView(QQuickItem *parent) : InteractiveView(Fixed, parent), d(std::make_unique<Private>()) {
    setDrafting(false);
    setDrawsWhileHidden(false);
    RenderView &view = RenderView::of(*renderer());
    view.expectsDisplayMaterials = false;
    view.fitsAnyCamera = true;

    d->own->setProperty("automaticAspectRatio", true);
    d->own->setFieldOfView(40);
    d->own->setPosition({6, 4.2F, 10});
    d->own->setViewCenter({0, 0, 0});
    d->own->setParent(engine() ? static_cast<QNode *>(engine()->root()) : renderer());
    useCamera();
    connect(this, &EngineView::lookChanged, this, &SceneView::clearColorChanged);
    connect(this, &InteractiveView::diagnosticsChanged, this, &SceneView::reportProblems);
}

SceneView::~SceneView() {
    disconnect(this, nullptr, this, nullptr);
    delete d->own;
}

SceneEntity *SceneView::sceneEntity() const {
    return d->scene;
}

void SceneView::setSceneEntity(SceneEntity *scene) {
    if (d->scene == scene)
        return;
    if (d->scene)
        d->scene->disconnect(this);
    d->scene = scene;
    if (scene) {
        connect(scene, &SceneEntity::loadingDone, this, &SceneView::frameOwnCamera);
        connect(scene, &SceneEntity::problemsChanged, this, &InteractiveView::diagnosticsChanged);
    }
    joinScene();
    adoptNodes();
    useCamera();
    frameOwnCamera();
    emit sceneEntityChanged();
    emit diagnosticsChanged();
}

void SceneView::joinScene() {
    SceneHost *host = d->scene ? SceneHost::above(d->scene) : nullptr;
    QNode *top = d->scene ? topOf(d->scene) : nullptr;
    d->isInAnotherTree = !host && componentOf<Qt3DRender::QRenderSettings>(qobject_cast<Qt3DCore::QEntity *>(top));
    const std::shared_ptr<SceneHost> next = host ? host->shared_from_this() : std::make_shared<SceneHost>();
    d->own->setParent(next->root());
    showSceneOf(*next);
    if (top && !host && !d->isInAnotherTree)
        lendTo(*next, top);
}

QCamera *SceneView::camera() const {
    return d->given ? d->given : d->own;
}

void SceneView::setCamera(QCamera *camera) {
    if (d->given == camera)
        return;
    if (d->given)
        d->given->disconnect(this);
    d->given = camera;
    if (camera)
        connect(camera, &QObject::destroyed, this, &SceneView::useCamera, Qt::QueuedConnection);
    useCamera();
}

void SceneView::useCamera() {
    if (d->given && d->scene && !d->given->parentNode())
        lendTo(SceneHost::of(drawingEngine()), d->given);
    renderer()->setCamera(camera());
    if (std::exchange(d->used, camera()) != camera())
        emit cameraChanged();
}

bool SceneView::fitsCamera() const {
    return RenderView::of(*renderer()).fitsAnyCamera;
}

void SceneView::setFitsCamera(bool on) {
    if (std::exchange(RenderView::of(*renderer()).fitsAnyCamera, on) == on)
        return;
    requestFrame();
    emit fitsCameraChanged();
}

void SceneView::frameOwnCamera() {
    d->own->setAspectRatio(float(aspectRatio()));
    if (d->scene)
        d->scene->frame(d->own);
}

void SceneView::frameAll() {
    if (d->scene)
        d->scene->frame(camera());
}

std::optional<Viewpoint> SceneView::viewpoint() const {
    return RenderView::of(*renderer()).viewpoint(aspectRatio());
}

void SceneView::steer(const std::function<void(ViewCamera &)> &move) {
    steerCamera(camera(), move);
}

void SceneView::componentComplete() {
    InteractiveView::componentComplete();
    for (QQuickItem *above = parentItem(); above && !d->scene; above = above->parentItem()) {
        if (const auto *outer = qobject_cast<InteractiveView *>(above))
            setSceneEntity(outer->sceneEntity());
    }
    reportProblems();
}

Diagnostics SceneView::diagnostics() const {
    Diagnostics all = d->scene ? d->scene->problems() : Diagnostics();
    if (!engine())
        all.push_back({Severity::Error, placeOf(this), Engine::unavailableReason()});
    if (d->isInAnotherTree)
        all.push_back({Severity::Error, placeOf(this),
                       "a SceneView cannot show a scene that a Scene3D or Qt3DWindow draws; give that one another "
                       "ForwardRenderer under a Viewport"});
    std::ranges::copy(renderDiagnostics(), std::back_inserter(all));
    return all;
}

void SceneView::reportProblems() {
    const Diagnostics before = std::exchange(d->reported, diagnostics());
    // The importers have logged their own.
    const Diagnostics logged = d->scene ? d->scene->problems() : Diagnostics();
    for (const Diagnostic &problem : d->reported) {
        if (std::ranges::count(before, problem) + std::ranges::count(logged, problem) == 0)
            qWarning().noquote() << toText(problem);
    }
}

} // namespace Vitrine
