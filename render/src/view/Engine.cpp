#include <Vitrine/Engine.h>

#include "Tiles.h"
#include "device/Device.h"
#include "device/HostContext.h"
#include "resources/Targets.h"

#include <Render/SceneHost.h>

#include <QPainter>
#include <QRegion>
#include <QSurfaceFormat>
#include <Qt3DRender/QNoPicking>
#include <Qt3DRender/QRenderCapture>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

/// A GPU is reset when a draw takes a second or two. These many steps of the ray tracer are meant to stay well under
/// that on a slow one of each kind.
double stepsInDraw(const Device &device) {
    return device.es ? 1e8 : 2e9;
}

} // namespace

struct Engine::Private {
    std::shared_ptr<SceneHost> host;
    std::unique_ptr<QFrameGraphNode> branch = std::make_unique<QFrameGraphNode>();
    ForwardRenderer *renderer = new ForwardRenderer(branch.get());
    RenderView &view = RenderView::of(*renderer);
    /// Events are in an item's units, and the renderer's size is in the pixels of a picture or of a draft.
    QRenderSurfaceSelector *pickingArea = new QRenderSurfaceSelector(branch.get());
    QNoPicking *noPicking = new QNoPicking(pickingArea);
    std::array<QAbstractTexture *, 2> textures{};
    std::array<QRenderTarget *, 2> targets{};
    size_t current = 0;
    QSize size{1, 1};
    bool resized = true;
    std::unique_ptr<QRenderCaptureReply> lastPixel;
    std::array<void *, 2> fences{};

    /// draw() has been called since capture(), so the target must hold the whole picture if the device can.
    bool drawsWhole = false;
    QRegion drawn; ///< The bands of the picture that is not yet complete.

    [[nodiscard]] Tiles tiles() const {
        const Device &device = Device::get();
        if (!view.followsCamera || (drawsWhole && std::max(size.width(), size.height()) <= device.maxTextureSize))
            return Tiles::whole(size);
        const bool supersamples = device.maxSamples < 2 && view.settings.look.samples > 1;
        return {size, device.maxTextureSize / (supersamples ? 2 : 1), view.readsNeighbours()};
    }

    /// Returns whether the target has a new size.
    bool fitTarget() {
        const QSize wanted = tiles().size();
        const bool changes = renderer->externalRenderTargetSize() != wanted;
        view.picture = size;
        renderer->setExternalRenderTargetSize(wanted);
        selectTexture();
        return changes;
    }

    Band bandOf(const QRect &region) {
        const QRect all({}, tiles().size());
        if (drawn.intersects(region))
            drawn = {};
        const bool isFirst = drawn.isEmpty();
        drawn += region;
        const bool isLast = (QRegion(all) - drawn).isEmpty();
        if (isLast)
            drawn = {};
        return {region == all ? QRect() : region, isFirst, isLast};
    }

    /// Draws a region of the target, from the bottom left. `beforeLast` runs before the step that ends it.
    void drawRegion(QRect region, const std::function<void()> &beforeLast) {
        if (region.isEmpty())
            region = {{}, tiles().size()};
        const double stepsInRow = view.tracingSteps() * region.width();
        const bool inBands = stepsInRow > 0 && !Device::get().software && view.canDrawInParts();
        const double affordable = inBands ? stepsInDraw(Device::get()) / stepsInRow : region.height();
        const int rows = int(std::clamp<double>(affordable, 1, region.height()));
        for (int y = region.top(); y <= region.bottom(); y += rows) {
            const QRect band = region & QRect(region.x(), y, region.width(), rows);
            view.setBand(bandOf(band));
            if (band.bottom() == region.bottom())
                beforeLast();
            host->step(&view);
        }
        const QString cause = host->context().takeFailure();
        view.failure = cause.isEmpty() ? std::nullopt : std::optional(Diagnostic{Severity::Error, {"Vitrine"}, cause});
    }

    /// Null if the device has failed.
    [[nodiscard]] QImage drawAndRead() {
        QRenderCaptureReply *reply = nullptr;
        drawRegion({}, [&] { reply = request(); });
        QImage picture = await(reply);
        return view.failure ? QImage() : picture;
    }

    [[nodiscard]] QImage drawTiles(const Tiles &plan) {
        QImage picture(size, QImage::Format_ARGB32_Premultiplied);
        if (picture.isNull())
            view.failure = {Severity::Error, {"Vitrine"}, "there is not enough memory for a picture of this size"};
        else if (view.needsWholePicture())
            drawRegion({}, [] {});
        for (const QRect &area : plan.areas()) {
            if (view.failure)
                break;
            view.setTile(plan.partOf(area));
            QPainter painter(&picture);
            painter.setCompositionMode(QPainter::CompositionMode_Source);
            painter.setClipRect(area - plan.margins());
            painter.drawImage(area.topLeft(), drawAndRead());
        }
        view.setTile({});
        return view.failure ? QImage() : picture;
    }

    void dropFences() {
        for (void *&fence : fences) {
            if (fence)
                host->context().replaceFence(fence, false);
        }
    }

    [[nodiscard]] QImage await(QRenderCaptureReply *request) const {
        constexpr int mostFrames = 3;
        const std::unique_ptr<QRenderCaptureReply> reply(request);
        for (int frame = 0; frame < mostFrames && !reply->isComplete(); ++frame)
            host->step(nullptr);
        return reply->image();
    }

    [[nodiscard]] QRenderCaptureReply *request(const QRect &region = {}) const {
        return host->requestCapture(targets[current], region);
    }

    void selectTexture() {
        QAbstractTexture *texture = textures[current];
        const QSize drawn = tiles().size();
        resized |= QSize(texture->width(), texture->height()) != drawn;
        texture->setSize(drawn.width(), drawn.height());
        view.setOutput(targets[current]);
    }
};

SceneHost &SceneHost::of(const Engine &engine) {
    return *engine.d->host;
}

void SceneHost::adopt(Engine &engine) {
    Engine::Private &guest = *engine.d;
    if (guest.host.get() == this)
        return;
    guest.lastPixel.reset();
    guest.dropFences();
    guest.branch->setParent(static_cast<Qt3DCore::QNode *>(nullptr));
    for (QRenderSurfaceSelector *selector : {static_cast<QRenderSurfaceSelector *>(guest.renderer), guest.pickingArea})
        selector->setSurface(surface());
    guest.host = shared_from_this();
    guest.resized = true;
    guest.branch->setParent(m_graph);
}

void SceneHost::pickThrough(const Engine &engine, const QSize &area) {
    if (m_pickingSwitch && m_pickingSwitch != engine.d->noPicking)
        m_pickingSwitch->setEnabled(true);
    m_pickingSwitch = engine.d->noPicking;
    m_pickingSwitch->setEnabled(false);
    engine.d->pickingArea->setExternalRenderTargetSize(area);
}

QString Engine::unavailableReason() {
    const Device &device = Device::get();
    if (device.usable && !device.es && QSurfaceFormat::defaultFormat().profile() == QSurfaceFormat::NoProfile)
        return "Vitrine needs OpenGL's core profile; call Vitrine::initialize() before making the application";
    if (device.usable)
        return {};
    const bool onlyEs = QSurfaceFormat::defaultFormat().renderableType() == QSurfaceFormat::OpenGLES;
    return QString("%1 is not available%2; install your graphics card's driver, or Mesa's software renderer "
                   "(on Debian and Ubuntu: libegl-mesa0, libglx-mesa0 and libgl1-mesa-dri)")
        .arg(onlyEs ? "OpenGL ES 3.0" : "OpenGL 3.3")
        .arg(device.name.isEmpty() ? QString() : " (found " + device.name + ')');
}

int Engine::maxSide() {
    constexpr int leastSide = 16384;
    return std::max(Device::get().maxTextureSize, leastSide);
}

QString Engine::deviceReport() {
    return Device::get().report();
}

Engine::Engine() : d(std::make_unique<Private>()) {
    d->view.logsProblems = false;
    d->view.pickingBranch()->setParent(d->noPicking);
    for (size_t i = 0; i < d->textures.size(); ++i) {
        d->textures[i] = makeTargetTexture(QAbstractTexture::RGBA8_UNorm, 1, d->branch.get());
        d->targets[i] = makeTarget(d->textures[i], nullptr, d->branch.get());
    }
    d->selectTexture();
    std::make_shared<SceneHost>()->adopt(*this);
    setSize(d->size);
}

Engine::~Engine() {
    d->dropFences();
}

void Engine::showSceneOf(const Engine &other) {
    other.d->host->adopt(*this);
}

Qt3DCore::QEntity *Engine::root() const {
    return d->host->root();
}

ForwardRenderer *Engine::renderer() const {
    return d->renderer;
}

QSize Engine::size() const {
    return d->size;
}

void Engine::setSize(const QSize &size) {
    const int side = d->view.followsCamera ? maxSide() : Device::get().maxTextureSize;
    if (const QSize wanted = size.expandedTo({1, 1}).boundedTo({side, side}); std::exchange(d->size, wanted) != wanted)
        d->view.failure.reset();
    d->fitTarget();
}

void Engine::swapTextures() {
    d->current = 1 - d->current;
    d->selectTexture();
}

Diagnostics Engine::prepare() {
    d->fitTarget();
    d->drawn = {};
    d->view.refresh();
    Diagnostics diagnostics = d->view.diagnostics();
    std::ranges::copy(d->host->load(std::exchange(d->resized, false)), std::back_inserter(diagnostics));
    return diagnostics;
}

void Engine::draw(const QRect &region) {
    if (!std::exchange(d->drawsWhole, true) && d->fitTarget())
        prepare();
    std::unique_ptr<QRenderCaptureReply> last;
    d->drawRegion(region.translated(0, d->size.height() - region.height() - 2 * region.y()), [&] {
        // Reading a pixel waits for the device, so another context can then show the texture.
        last = std::exchange(d->lastPixel, std::unique_ptr<QRenderCaptureReply>(d->request(QRect(0, 0, 1, 1))));
    });
}

void *SceneHost::drawWithFence(Engine &engine) {
    Engine::Private &own = *engine.d;
    // A software renderer's work is what a frame costs, and it would only be waited for later.
    if (Device::get().software || !own.host->context().isKnown() || !own.drawsWhole) {
        engine.draw();
        return nullptr;
    }
    own.drawRegion({}, [] {});
    own.host->context().replaceFence(own.fences[own.current], true);
    return own.fences[own.current];
}

bool Engine::canDrawInParts() const {
    return d->view.canDrawInParts() && std::max(d->size.width(), d->size.height()) <= Device::get().maxTextureSize;
}

QImage Engine::readBack() {
    return d->await(d->request());
}

QImage Engine::capture() {
    d->drawsWhole = false;
    prepare();
    d->view.failure.reset();
    const Tiles tiles = d->tiles();
    return tiles.isWhole() ? d->drawAndRead() : d->drawTiles(tiles);
}

unsigned Engine::texture() const {
    return d->textures[d->current]->handle().toUInt();
}

} // namespace Vitrine
