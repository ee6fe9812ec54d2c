#include <Vitrine/Kuesa/View3DScene.h>

#include <Render/NodeList.h>
#include <Vitrine/AssetLoad.h>

namespace Vitrine::Kuesa {

struct View3DScene::Private {
    GLTF2Importer *importer = nullptr;
    QPointer<ForwardRenderer> frameGraph = new ForwardRenderer;
    QPointer<Qt3DRender::QRenderSettings> settings = new Qt3DRender::QRenderSettings;
    SceneConfiguration *ownScene = new SceneConfiguration;
    ViewConfiguration *ownView = new ViewConfiguration; ///< It finds the framegraph's camera, and is not drawn.
    Qt3DRender::QCamera *framing = new Qt3DRender::QCamera;
    QPointer<SceneConfiguration> active;
    AssetReference plane;
    QPointer<ReflectionPlane> usedPlane;
    QSize screenSize;
    bool loaded = false;
    bool ready = false;
    bool waitsForView = false;

    [[nodiscard]] QList<Vitrine::AnimationPlayer *> players() const {
        return active ? active->animationPlayers() : QList<Vitrine::AnimationPlayer *>();
    }
    [[nodiscard]] QList<ViewConfiguration *> views() const {
        return active ? active->viewConfigurations() : QList<ViewConfiguration *>();
    }
};

View3DScene::View3DScene(QNode *parent) : SceneEntity(parent), d(std::make_unique<Private>()) {
    d->importer = new GLTF2Importer(this);
    d->settings->setActiveFrameGraph(d->frameGraph);
    addComponent(d->settings);
    d->framing->setProperty("automaticAspectRatio", true);
    d->framing->setFieldOfView(40);
    d->framing->setPosition({6, 4.2F, 10});
    d->framing->setViewCenter({0, 0, 0});
    for (QNode *node : std::initializer_list<QNode *>{d->ownScene, d->ownView, d->framing})
        node->setParent(this);

    ViewConfiguration *view = d->ownView;
    ForwardRenderer *graph = d->frameGraph;
    connect(view, &View::cameraChanged, graph, [view, graph] { graph->setCamera(view->camera()); });
    connect(graph, &View::cameraChanged, view, [view, graph] { view->setCamera(graph->camera()); });
    connect(graph, &View::viewportRectChanged, view, [view, graph] { view->setViewportRect(graph->viewportRect()); });
    connect(view, &ViewConfiguration::layerNamesChanged, graph, [view, graph] {
        assignProperty<View>(graph, graph->m_layerNames, view->layerNames(), &View::anyPropertyChanged);
    });
    view->setSceneEntity(this);

    d->plane.setOwner(this);
    d->plane.setCollection(reflectionPlanes());
    connect(&d->plane, &AssetReference::nodeChanged, graph, [this, graph] {
        graph->removeReflectionPlane(std::exchange(d->usedPlane, qobject_cast<ReflectionPlane *>(d->plane.node())));
        graph->addReflectionPlane(d->usedPlane);
    });

    connect(view, &ViewConfiguration::cameraNameChanged, this, &View3DScene::cameraNameChanged);
    connect(view, &ViewConfiguration::layerNamesChanged, this, &View3DScene::layerNamesChanged);
    connect(&d->plane, &AssetReference::nameChanged, this, &View3DScene::reflectionPlaneNameChanged);
    connect(graph, &ForwardRenderer::showDebugOverlayChanged, this, &View3DScene::showDebugOverlayChanged);
    connect(d->importer, &GLTF2Importer::asynchronousChanged, this, &View3DScene::asynchronousChanged);
    connect(d->importer, &GLTF2Importer::sourceChanged, this, &View3DScene::sourceChanged);
    connect(d->importer, &GLTF2Importer::statusChanged, this, &View3DScene::takeStatus);
    setActiveScene(d->ownScene);
}

View3DScene::~View3DScene() {
    disconnect(this, nullptr, this, nullptr);
    d->importer->disconnect(this);
    if (d->active)
        d->active->disconnect(this);
}

void View3DScene::setActiveScene(SceneConfiguration *value) {
    if (d->active == value)
        return;
    if (const QPointer<SceneConfiguration> last = d->active) {
        const bool wasLoaded = d->loaded;
        last->disconnect(this);
        last->setSceneEntity(nullptr);
        d->importer->setSource({});
        if (wasLoaded) {
            for (ViewConfiguration *view : d->views())
                emit view->unloadingDone();
            emit last->unloadingDone();
        }
    }
    d->active = value;
    if (value) {
        adoptStray(value, this);
        value->setSceneEntity(this);
        connect(value, &SceneConfiguration::sourceChanged, this, &View3DScene::useSource);
        connect(value, &SceneConfiguration::viewConfigurationsChanged, this, &View3DScene::useViews);
    }
    useSource();
    useViews();
    emit activeSceneChanged();
}

void View3DScene::useSource() {
    d->importer->setSource(d->active ? resolvedUrl(d->active, d->active->source()) : QUrl());
}

void View3DScene::useViews() {
    const QList<ViewConfiguration *> views = d->views();
    Qt3DCore::QEntity *first = cameras()->size() > 0 ? camera(cameras()->names().constFirst()) : nullptr;
    for (ViewConfiguration *view : views + QList{d->ownView})
        view->setStage(d->screenSize, first ? first : d->framing);
    if (d->frameGraph)
        d->frameGraph->setViews({views.begin(), views.end()});
}

void View3DScene::takeStatus() {
    const bool loaded = d->importer->status() == GLTF2Importer::Ready;
    if (loaded && cameras()->size() == 0)
        frame(d->framing);
    useViews();
    assignProperty(this, d->ready, false, &View3DScene::readyChanged);
    assignProperty(this, d->loaded, loaded, &View3DScene::loadedChanged);
    if (!loaded)
        return;
    if (!d->waitsForView)
        QMetaObject::invokeMethod(
            this, [this] { assignProperty(this, d->ready, d->loaded, &View3DScene::readyChanged); },
            Qt::QueuedConnection);
    for (ViewConfiguration *view : d->views())
        emit view->loadingDone();
    if (d->active)
        emit d->active->loadingDone();
}

void View3DScene::setShown(bool shown) {
    d->waitsForView = true;
    if (shown)
        assignProperty(this, d->ready, d->loaded, &View3DScene::readyChanged);
}

void View3DScene::useRenderSettings(Qt3DRender::QRenderSettings *settings) {
    d->frameGraph->setParent(this);
    delete std::exchange(d->settings, settings);
}

void View3DScene::setScreenSize(const QSize &value) {
    if (std::exchange(d->screenSize, value) == value)
        return;
    useViews();
    emit screenSizeChanged();
}

void View3DScene::setSource(const QUrl &value) {
    if (d->active)
        d->active->setSource(resolvedUrl(this, value));
}

void View3DScene::start() {
    for (Vitrine::AnimationPlayer *player : d->players())
        player->start();
}

void View3DScene::restart() {
    for (Vitrine::AnimationPlayer *player : d->players())
        player->restart();
}

void View3DScene::stop() {
    for (Vitrine::AnimationPlayer *player : d->players())
        player->stop();
}

void View3DScene::gotoNormalizedTime(float time) {
    for (Vitrine::AnimationPlayer *player : d->players())
        player->setNormalizedTime(time);
}

void View3DScene::gotoStart() {
    gotoNormalizedTime(0);
}

void View3DScene::gotoEnd() {
    gotoNormalizedTime(1);
}

GLTF2Importer *View3DScene::importer() const {
    return d->importer;
}

ForwardRenderer *View3DScene::frameGraph() const {
    return d->frameGraph;
}

Qt3DRender::QRenderSettings *View3DScene::renderSettings() const {
    return d->settings;
}

SceneConfiguration *View3DScene::activeScene() const {
    return d->active;
}

QUrl View3DScene::source() const {
    return d->importer->source();
}

QString View3DScene::cameraName() const {
    return d->ownView->cameraName();
}

void View3DScene::setCameraName(const QString &value) {
    d->ownView->setCameraName(value);
}

QStringList View3DScene::layerNames() const {
    return d->ownView->layerNames();
}

void View3DScene::setLayerNames(const QStringList &value) {
    d->ownView->setLayerNames(value);
}

QString View3DScene::reflectionPlaneName() const {
    return d->plane.name();
}

void View3DScene::setReflectionPlaneName(const QString &value) {
    d->plane.setName(value);
}

QSize View3DScene::screenSize() const {
    return d->screenSize;
}

bool View3DScene::showDebugOverlay() const {
    return d->frameGraph->showDebugOverlay();
}

void View3DScene::setShowDebugOverlay(bool value) {
    d->frameGraph->setShowDebugOverlay(value);
}

bool View3DScene::asynchronous() const {
    return d->importer->asynchronous();
}

void View3DScene::setAsynchronous(bool value) {
    d->importer->setAsynchronous(value);
}

bool View3DScene::loaded() const {
    return d->loaded;
}

bool View3DScene::ready() const {
    return d->ready;
}

SceneConfiguration &View3DScene::ownScene() const {
    return *d->ownScene;
}

ViewConfiguration &View3DScene::ownView() const {
    return *d->ownView;
}

} // namespace Vitrine::Kuesa
