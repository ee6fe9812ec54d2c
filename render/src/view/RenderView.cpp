#include <Render/RenderView.h>

#include "Lighting.h"
#include "TransparentOrder.h"
#include "ViewArea.h"
#include "ViewFilters.h"
#include "device/Device.h"
#include "device/Workarounds.h"
#include "passes/GlassPicture.h"
#include "passes/PassGraph.h"

#include <Render/NodeTree.h>
#include <Render/ShownAsset.h>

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

SceneNeeds needsOf(const RenderScene &scene) {
    SceneNeeds needs;
    for (const ShownAsset *asset : scene.assets())
        needs.add(asset->needs());
    return needs;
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
    PassLayout layout;
    std::vector<KeptPasses> kept; ///< The one in use comes first.
    QRenderTarget *output = nullptr;
    QPointLight *spareLight = nullptr;
    bool isDrawing = true;
    bool onlyAssetsCast = false;
    bool sortsTransparent = false;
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
              if (m_graph->sortsTransparent && !m_graph->output)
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
    if (const double aspectRatio = ViewArea(m_renderer).aspectRatio; aspectRatio > 0 && fitsCamera())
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
    return resolveUrl ? resolveUrl(urlBase, settings.look.environment) : settings.look.environment;
}

Look RenderView::lookInEffect() const {
    Look look = settings.look;
    look.environment = overrides.environment ? *overrides.environment : environment();
    look.samples = overrides.draft ? 1 : look.samples;
    // The debug views show the asset alone.
    if (look.view != Look::Shaded)
        look.shadows = look.groundShadow = look.showEnvironment = false;
    return look;
}

void RenderView::refresh() {
    m_link.resolve();
    fitCamera();
    scene().refresh();
}

std::optional<DrawOptions> RenderView::chooseOptions(bool lamps) {
    const Look look = lookInEffect();
    m_options.reset();
    if (!ViewArea(m_renderer).pixels.isEmpty())
        m_options = {look.view, look.shadows || look.groundShadow, look.shadows, !look.sectionNormal.isNull(), lamps};
    return m_options;
}

void RenderView::update() {
    if (!m_options)
        return;
    const Look look = lookInEffect();
    const ViewArea area(m_renderer);
    const SceneNeeds needs = needsOf(scene());
    const bool ownMaterials = expectsDisplayMaterials || scene().watcher().census().materials;

    Graph &graph = *m_graph;
    graph.onlyAssetsCast = !ownMaterials;
    graph.depthMaps->setNormalizedRect(area.wholeTarget());
    graph.lighting.setScene(look, needs, scene());
    if (graph.filters.update(scene(), *m_options, settings.layers))
        graph.lighting.place();
    sortTransparent(needs.sorting);

    const bool shaded = look.view == Look::Shaded;
    const ToneMapping own = shaded ? needs.toneMapping.value_or(ToneMapping::Neutral) : ToneMapping::Display;
    const bool chosen = look.toneMapping != Look::Automatic && own != ToneMapping::Display;
    // A curve would darken white, which is the most that a target of 8 bits holds.
    const bool plain = !Device::get().floatTargets && own != ToneMapping::Display && look.toneMapping != Look::Display;
    const ToneMapping toneMapping = plain ? ToneMapping::None : (chosen ? ToneMapping(look.toneMapping) : own);
    const bool supersampled = supersamples(look.samples, area.pixels);
    const bool seeThrough = look.background.alpha() < 255;
    const auto fillsSurface = [](const RenderView *view) { return ViewArea(view->m_renderer).fillsSurface(); };
    graph.layout = {
        .samples = supersampled ? 4 : usableSamples(look.samples),
        .supersampled = supersampled,
        .toneMapping = toneMapping,
        .seeThrough = seeThrough,
        .overOthers = seeThrough && !area.fillsSurface() && std::ranges::any_of(scene().views(), fillsSurface),
        .displayLayer = (ownMaterials || needs.displayValues) && toneMapping != ToneMapping::Display,
        .frustumCulling = settings.frustumCulling,
        .zFilling = settings.zFilling,
        .backToFront = settings.backToFront,
        .frontRuns = graph.order.frontRuns(),
        .glassLevels = shaded && needs.transmission ? GlassPicture::levelsFor(area.pixels) : 0,
        .backdrop = look.showEnvironment,
        .ground = look.groundShadow,
        .shadows = look.groundShadow && look.shadows,
        .section = m_options->section,
    };
    PassGraph &passes = graph.useLayout();
    passes.resize(area.pixels, area.wholeTarget());
    passes.setLook(look);
    passes.setOutput(graph.output, area.ownPixels());
    graph.filters.admitPasses();
    if (logsProblems)
        logNewProblems();
}

void RenderView::sortTransparent(bool anySorted) {
    NodeWatcher &watcher = scene().watcher();
    const std::optional<Viewpoint> view = viewpointOf(camera());
    const bool mayBeNeeded = anySorted && settings.backToFront && watcher.census().materials;
    std::vector<Qt3DCore::QEntity *> entities;
    QList<Qt3DCore::QEntity *> assets;
    if (mayBeNeeded)
        watcher.followValues();
    if (mayBeNeeded && view && TransparentOrder::isNeededFor(watcher.entities())) {
        entities = watcher.entities();
        for (const ShownAsset *asset : scene().assets()) {
            asset->listSortedCalls(*m_options, entities);
            assets += asset->callLayers().at(*m_options)->entities();
        }
    }
    m_graph->sortsTransparent = mayBeNeeded;
    m_graph->order.sort(entities, assets, view.value_or(Viewpoint()));
}

Diagnostics RenderView::diagnostics() const {
    Diagnostics all = m_graph->lighting.diagnostics();
    std::ranges::copy(m_graph->filters.diagnostics(), std::back_inserter(all));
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

void RenderView::setRegion(const QRect &region) {
    if (!m_graph->kept.empty())
        m_graph->kept.front().passes->setRegion(region);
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
    return needsOf(scene()).tracingSteps * m_graph->layout.samples;
}

bool RenderView::canDrawInParts() const {
    return m_graph->layout.glassLevels == 0;
}

void RenderView::setDrawing(bool on) {
    m_graph->isDrawing = on;
    m_graph->lighting.setDrawing(on, m_graph->onlyAssetsCast);
    m_graph->enablePasses();
}

} // namespace Vitrine
