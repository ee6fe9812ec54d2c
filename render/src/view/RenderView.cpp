#include <Render/RenderView.h>

#include "Lighting.h"
#include "TransparentOrder.h"
#include "ViewArea.h"
#include "ViewEffects.h"
#include "ViewFilters.h"
#include "ViewPlanes.h"
#include "device/Device.h"
#include "device/Workarounds.h"
#include "passes/PassGraph.h"
#include "passes/Pyramid.h"

#include <Render/NodeList.h>
#include <Render/ShownAsset.h>
#include <Vitrine/Files.h>

#include <QFileInfo>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QColorMask>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QNoPicking>
#include <Qt3DRender/QSeamlessCubemap>
#include <Qt3DRender/QSubtreeEnabler>

#include <bit>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

/// A view switches between a draft and a full-quality layout all the time, so both are kept.
constexpr size_t keptLayouts = 2;

int usableSamples(int wanted) {
    // Drivers round a count up to one that they have, and llvmpipe has only 4.
    return wanted <= 1 ? 1 : std::min(std::max(int(std::bit_ceil(unsigned(wanted))), 4), Device::get().maxSamples);
}

bool supersamples(int wanted, const QSize &size) {
    const Device &device = Device::get();
    return wanted > 1 && device.maxSamples < 2 && 2 * std::max(size.width(), size.height()) <= device.maxTextureSize;
}

template <typename Node>
Node *internal(Node *node) {
    markInternal(node);
    return node;
}

} // namespace

/// The nodes below the renderer.
struct RenderView::Graph {
    struct KeptPasses {
        QSubtreeEnabler *enabler;
        PassGraph *passes;
    };

    explicit Graph(ForwardRenderer &renderer)
        : drawing(internal(new QNoPicking(&renderer))), picking(internal(new QSubtreeEnabler(&renderer))) {
        // Picking follows a disabled branch too, and drawing does not.
        picking->setEnabled(false);
        auto *depth = new QDepthTest;
        depth->setDepthFunction(QDepthTest::LessOrEqual);
        states = Branch::withStates(camera, {depth, new QCullFace, new QColorMask});
        if (!Device::get().es)
            states->addRenderState(new QSeamlessCubemap);
        // Qt3D loads nothing without a branch that has a surface.
        new QNoDraw(drawing);
    }

    PassGraph &useLayout() {
        auto found = std::ranges::find(kept, layout, [](const KeptPasses &one) { return one.passes->layout(); });
        if (found == kept.end()) {
            if (kept.size() == keptLayouts) {
                delete kept.back().enabler;
                kept.pop_back();
            }
            const KeptPasses made{new QSubtreeEnabler, new PassGraph(layout, lighting.parameters(), order.layers())};
            made.enabler->setEnabled(false);
            made.passes->setParent(made.enabler);
            made.enabler->setParent(states);
            found = kept.insert(kept.end(), made);
        }
        std::iter_swap(kept.begin(), found);
        enablePasses();
        return *kept.front().passes;
    }

    void enablePasses() {
        for (const KeptPasses &one : kept) {
            const bool wanted = isDrawing && &one == kept.data();
            if (wanted && !one.enabler->isEnabled())
                Workaround::promptLightLists(spareLight, camera);
            one.enabler->setEnabled(wanted);
        }
    }

    QFrameGraphNode *drawing;
    QFrameGraphNode *picking;
    QCameraSelector *pickingCamera = new QCameraSelector(picking);
    ViewFilters filters{drawing, pickingCamera};
    QViewport *depthMaps = new QViewport(filters.drawing());
    Lighting lighting{depthMaps};
    QCameraSelector *camera = new QCameraSelector(filters.drawing());
    QRenderStateSet *states = nullptr;
    QPointer<QCameraLens> tileLens;
    TransparentOrder order{drawing};
    ViewEffects effects;
    Diagnostics problems; ///< Of Qt3D's environment light, and of the reflection planes.
    PassLayout layout;
    std::vector<KeptPasses> kept; ///< The one in use comes first.
    QRenderTarget *output = nullptr;
    QPointLight *spareLight = nullptr;
    bool isDrawing = true;
    bool onlyAssetsCast = false;
    bool followsChanges = false; ///< What update() works out depends on the program's own nodes.
};

QUrl (*RenderView::resolveUrl)(const QObject *, const QUrl &) = nullptr;

RenderView::RenderView(ForwardRenderer &renderer)
    : urlBase(&renderer), m_renderer(renderer), m_graph(std::make_unique<Graph>(renderer)),
      m_link(&renderer, [this](RenderScene *last) {
          if (last) {
              last->remove(this);
              last->disconnect(&m_link);
          }
          scene().add(this);
          // An Engine refreshes its view before each frame; another host must be kept ahead of.
          QObject::connect(&scene(), &RenderScene::changed, &m_link, [this] {
              if (m_graph->output || !m_graph->followsChanges)
                  return;
              placeMirror();
              scene().refreshLater();
          });
      }) {
    QObject::connect(m_graph->pickingCamera, &QCameraSelector::cameraChanged, &m_link,
                     [this] { emit m_renderer.cameraChanged(); });
    m_link.resolve();
}

RenderView::~RenderView() {
    scene().remove(this);
}

Qt3DCore::QEntity *RenderView::camera() const {
    return m_graph->pickingCamera->camera();
}

void RenderView::setCamera(Qt3DCore::QEntity *camera) {
    // A selector adopts a camera that has no parent, and would hide it from the watcher.
    if (camera && !camera->parent())
        camera->setParent(&m_renderer);
    m_graph->camera->setCamera(camera);
    m_graph->pickingCamera->setCamera(camera);
    fitCamera();
}

bool RenderView::fitsCamera() const {
    return qobject_cast<QCamera *>(camera()) && (fitsAnyCamera || camera()->property("automaticAspectRatio").toBool());
}

/// Views of different shapes may share a camera, so this is done before each one's frame and wakes no other.
void RenderView::fitCamera() {
    const double aspectRatio =
        picture.isEmpty() ? ViewArea(m_renderer).aspectRatio : double(picture.width()) / picture.height();
    if (aspectRatio > 0 && fitsCamera())
        scene().quietly([&] { static_cast<QCamera *>(camera())->setAspectRatio(float(aspectRatio)); });
}

std::optional<Viewpoint> RenderView::viewpoint(double aspectRatio) const {
    std::optional<Viewpoint> view = viewpointOf(camera());
    if (view && fitsCamera()) {
        const auto *lens = static_cast<QCamera *>(camera());
        const bool follows = !view->lens.orthographic || lens->property("automaticAspectRatio").toBool();
        (*view->fixedProjection)[0][0] *= follows ? lens->aspectRatio() / aspectRatio : 1;
    }
    return view;
}

QUrl RenderView::environment() const {
    return resolved(urlBase, settings.look.environment);
}

Look RenderView::lookInEffect() const {
    Look look = settings.look;
    look.environment = overrides.environment ? *overrides.environment : environment();
    look.samples = overrides.draft ? 1 : look.samples;
    for (QString &effect : look.effects)
        effect = QFileInfo(effect).isAbsolute() ? effect : toPath(resolved(urlBase, QUrl(effect)));
    // The debug views show the asset alone.
    if (look.view != Look::Shaded)
        look.shadows = look.groundShadow = look.showEnvironment = false;
    return look;
}

void RenderView::refresh() {
    SceneLink::resolveNew();
    m_link.resolve();
    fitCamera();
    scene().refresh();
}

void RenderView::touch() {
    m_link.resolve();
    scene().refreshLater();
    scene().announceChange(camera());
}

std::optional<DrawOptions> RenderView::chooseOptions(bool lamps) {
    const Look look = lookInEffect();
    const bool shaded = look.view == Look::Shaded;
    const bool shadows = look.shadows || (shaded && scene().needs().lampShadows);
    m_options.reset();
    if (!ViewArea(m_renderer).pixels.isEmpty())
        m_options = {look.view,
                     shadows || look.groundShadow,
                     shadows,
                     !look.sectionNormal.isNull(),
                     lamps,
                     shaded && !planesOf(*this).empty(),
                     look.edges && look.view != Look::Wireframe,
                     look.normalLines};
    return m_options;
}

QUrl RenderView::takeEnvironmentLight(Look &look) {
    if (!settings.look.environment.isEmpty())
        return {};
    const QEnvironmentLight *light = scene().watcher().environmentLight();
    const auto fileOf = [&](const QAbstractTexture *texture) {
        if (texture && !texture->property("source").isValid())
            m_graph->problems.push_back({Severity::Warning,
                                         {"Vitrine"},
                                         "an EnvironmentLight lights PBR materials only with textures that have a "
                                         "source, as a TextureLoader has"});
        return texture ? resolved(texture, texture->property("source").toUrl()) : QUrl();
    };
    const QUrl irradiance = light ? fileOf(light->irradiance()) : QUrl();
    const QUrl specular = light ? fileOf(light->specular()) : QUrl();
    look.environment = specular.isEmpty() ? irradiance : specular;
    if (settings.kuesaDefaults && look.environment.isEmpty() && m_options && m_options->lamps)
        look.environmentIntensity = 0;
    return irradiance;
}

void RenderView::update() {
    if (!m_options)
        return;
    Graph &graph = *m_graph;
    graph.problems.clear();
    Look look = lookInEffect();
    const QUrl irradiance = takeEnvironmentLight(look);
    const ViewArea area(m_renderer);
    SceneNeeds needs = scene().needs();
    needs.lampShadows &= m_options->receivesShadows;
    NodeWatcher &watcher = scene().watcher();

    graph.onlyAssetsCast = !expectsDisplayMaterials && !watcher.census().materials;
    graph.depthMaps->setNormalizedRect(area.wholeTarget());
    graph.lighting.setScene(look, irradiance, needs, scene());
    if (graph.filters.update(scene(), *m_options, settings.layers))
        graph.lighting.place();
    graph.followsChanges = m_options->reflection || needs.looseMaterials || watcher.census().environmentLights;
    sortTransparent(needs.sorting);
    if (graph.followsChanges)
        watcher.followValues();
    graph.effects.update(look, living(settings.effects), scene());

    const QAbstractTexture *lastReflection = reflectionTexture();
    graph.layout = layoutFor(look, needs);
    PassGraph &passes = graph.useLayout();
    passes.resize(area.pixels, area.wholeTarget());
    passes.setLook(look);
    passes.setEffects(graph.effects.steps(), picture.isEmpty() ? area.pixels : picture);
    if (passes.mirror())
        passes.mirror()->resize(settings.reflectionSize.isEmpty() ? area.pixels : settings.reflectionSize);
    placeMirror();
    passes.setOutput(graph.output, area.ownPixels());
    graph.filters.admitPasses();
    if (logsProblems)
        logNewProblems();
    if (reflectionTexture() != lastReflection)
        emit m_renderer.reflectionTextureChanged();
}

void RenderView::placeMirror() {
    Mirror *mirror = m_graph->kept.empty() ? nullptr : m_graph->kept.front().passes->mirror();
    const std::optional<Viewpoint> view = mirror ? viewpointOf(camera()) : std::nullopt;
    if (!view)
        return;
    std::vector<Mirror::Plane> planes = planesOf(*this);
    std::erase_if(planes, [&](const Mirror::Plane &plane) {
        return glm::dot(plane.equation, {view->position, 1}) <= 0;
    });
    mirror->place(planes.empty() ? std::nullopt : std::optional(planes.front()), *view);
    const Diagnostic tooMany{
        Severity::Warning, {"Vitrine"}, "a view reflects only in the first plane that faces its camera"};
    if (planes.size() > 1 && std::ranges::count(m_graph->problems, tooMany) == 0)
        m_graph->problems.push_back(tooMany);
}

PassLayout RenderView::layoutFor(const Look &look, const SceneNeeds &needs) const {
    const Graph &graph = *m_graph;
    const ViewArea area(m_renderer);
    const DrawOptions options = m_options.value_or(DrawOptions());
    const bool shaded = look.view == Look::Shaded;
    const ToneMapping own = shaded ? needs.toneMapping.value_or(ToneMapping::Neutral) : ToneMapping::Display;
    const bool chosen = look.toneMapping != Look::Automatic && own != ToneMapping::Display;
    // A curve would darken white, which is the most that a target of 8 bits holds.
    const bool plain = !Device::get().floatTargets && own != ToneMapping::Display && look.toneMapping != Look::Display;
    const ToneMapping toneMapping = plain ? ToneMapping::None : (chosen ? ToneMapping(look.toneMapping) : own);
    const bool supersampled = supersamples(look.samples, area.pixels);
    const bool seeThrough = look.background.alpha() < 255;
    const auto fillsSurface = [](const RenderView *view) { return ViewArea(view->m_renderer).fillsSurface(); };
    PassLayout layout{
        .samples = supersampled ? 4 : usableSamples(look.samples),
        .supersampled = supersampled,
        .toneMapping = toneMapping,
        .seeThrough = seeThrough,
        .displayLayer = (!graph.onlyAssetsCast || needs.displayValues) && toneMapping != ToneMapping::Display,
        .frustumCulling = settings.frustumCulling,
        .zFilling = settings.zFilling,
        .backToFront = settings.backToFront,
        .frontRuns = graph.order.frontRuns(),
        .glassLevels = shaded && needs.transmission ? Pyramid::levelsFor(area.pixels) : 0,
        .backdrop = look.showEnvironment,
        .ground = look.groundShadow,
        .shadows = look.groundShadow && options.receivesShadows,
        .section = options.section,
        .reflection = options.reflection,
        .particles = shaded && needs.particles && settings.particles,
        .stencil = settings.stencil,
        .debugOverlay = settings.debugOverlay,
        .effects = graph.effects.shapes(),
    };
    layout.tiled = !layout.effects.empty() && !picture.isEmpty() && picture != area.pixels;
    layout.overOthers =
        (seeThrough || layout.has(EffectStep::Kind::Mask)) &&
        (settings.overOthers || (!area.fillsSurface() && std::ranges::any_of(scene().views(), fillsSurface)));
    return layout;
}

void RenderView::sortTransparent(bool anySorted) {
    NodeWatcher &watcher = scene().watcher();
    const std::optional<Viewpoint> view = viewpointOf(camera());
    const bool mayBeNeeded = anySorted && settings.backToFront && watcher.census().materials;
    std::vector<Qt3DCore::QEntity *> entities;
    QList<Qt3DCore::QEntity *> assets;
    if (mayBeNeeded && view && TransparentOrder::isNeededFor(watcher.entities())) {
        entities = watcher.entities();
        for (const ShownAsset *asset : scene().assets()) {
            asset->listSortedCalls(*m_options, entities);
            assets += asset->callLayers().at(*m_options)->entities();
        }
    }
    m_graph->followsChanges |= mayBeNeeded;
    m_graph->order.sort(entities, assets, view.value_or(Viewpoint()));
}

Diagnostics RenderView::diagnostics() const {
    Diagnostics all = m_graph->lighting.diagnostics();
    for (const Diagnostics &more : {m_graph->filters.diagnostics(), m_graph->effects.diagnostics(), m_graph->problems})
        all.insert(all.end(), more.begin(), more.end());
    if (failure)
        all.push_back(*failure);
    return all;
}

void RenderView::logNewProblems() {
    const Diagnostics before = std::exchange(m_logged, diagnostics());
    for (const Diagnostic &problem : m_logged) {
        if (std::ranges::find(before, problem) == before.end())
            qWarning().noquote() << toText(problem);
    }
}

bool RenderView::accepts(const QList<QLayer *> &layers) const {
    return m_graph->filters.accepts(layers);
}

QLayer *RenderView::passLayer() const {
    return m_graph->filters.passLayer();
}

QFrameGraphNode *RenderView::pickingBranch() const {
    return m_graph->picking;
}

void RenderView::setOutput(QRenderTarget *target) {
    m_graph->output = target;
    if (!m_graph->kept.empty())
        m_graph->kept.front().passes->setOutput(target, ViewArea(m_renderer).ownPixels());
}

void RenderView::setBand(const Band &band) {
    if (!m_graph->kept.empty())
        m_graph->kept.front().passes->setBand(band);
}

void RenderView::setTile(const QRectF &tile) {
    Graph &graph = *m_graph;
    const QCameraLens *lens = componentOf<QCameraLens>(camera());
    if (graph.kept.empty() || !lens)
        return;
    graph.kept.front().passes->setTile(tile);
    if (tile.isEmpty()) {
        graph.camera->setCamera(camera());
        delete (graph.tileLens ? graph.tileLens->parent() : nullptr);
        return;
    }
    if (!graph.tileLens) {
        auto *eye = internal(new Qt3DCore::QEntity);
        eye->addComponent(graph.tileLens = new QCameraLens);
        eye->setParent(camera());
        graph.camera->setCamera(eye);
    }
    const QRectF cut(2 * tile.topLeft() - QPointF(1, 1), 2 * tile.size());
    QMatrix4x4 crop;
    crop.ortho(float(cut.left()), float(cut.right()), float(cut.top()), float(cut.bottom()), 1, -1);
    graph.tileLens->setProjectionMatrix(crop * lens->projectionMatrix());
}

double RenderView::tracingSteps() const {
    return scene().needs().tracingSteps * m_graph->layout.samples;
}

bool RenderView::canDrawInParts() const {
    return m_graph->layout.glassLevels == 0;
}

bool RenderView::needsWholePicture() const {
    return !canDrawInParts() || m_graph->layout.reflection || !m_graph->layout.effects.empty();
}

bool RenderView::readsNeighbours() const {
    return !settings.look.effects.isEmpty() || std::ranges::any_of(living(settings.effects), [](const auto *effect) {
        return EffectStep::of(*effect).shape.kind == EffectStep::Kind::Custom;
    });
}

bool RenderView::isSeeThrough() const {
    return settings.look.background.alpha() < 255 || m_graph->layout.has(EffectStep::Kind::Mask);
}

bool RenderView::isAnimated() const {
    return m_graph->effects.isAnimated();
}

QAbstractTexture *RenderView::reflectionTexture() const {
    const Mirror *mirror = m_graph->kept.empty() ? nullptr : m_graph->kept.front().passes->mirror();
    return mirror ? mirror->pyramid().texture() : nullptr;
}

void RenderView::setDrawing(bool on) {
    m_graph->isDrawing = on;
    m_graph->lighting.setDrawing(on, m_graph->onlyAssetsCast);
    m_graph->enablePasses();
}

} // namespace Vitrine
