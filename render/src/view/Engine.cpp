#include <Vitrine/Engine.h>

#include "device/Device.h"
#include "resources/Targets.h"

#include <Render/SceneHost.h>

#include <QSurfaceFormat>
#include <Qt3DRender/QNoPicking>
#include <Qt3DRender/QRenderCapture>

namespace Vitrine {

using namespace Qt3DRender;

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
    std::unique_ptr<QRenderCaptureReply> fence;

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
        resized |= QSize(texture->width(), texture->height()) != size;
        texture->setSize(size.width(), size.height());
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
    guest.fence.reset();
    guest.branch->setParent(static_cast<Qt3DCore::QNode *>(nullptr));
    for (QRenderSurfaceSelector *selector :
         {static_cast<QRenderSurfaceSelector *>(guest.renderer), guest.pickingArea})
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
    if (device.usable && QSurfaceFormat::defaultFormat().profile() != QSurfaceFormat::CoreProfile)
        return "Vitrine needs OpenGL's core profile; call Vitrine::initialize() before making the application";
    if (device.usable)
        return {};
    return QString("OpenGL 3.3 is not available%1; install your graphics card's driver, or Mesa's software renderer "
                   "(on Debian and Ubuntu: libegl-mesa0, libglx-mesa0 and libgl1-mesa-dri)")
        .arg(device.name.isEmpty() ? QString() : " (found " + device.name + ')');
}

int Engine::maxSide() {
    return Device::get().maxTextureSize;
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

Engine::~Engine() = default;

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
    d->size = size.expandedTo({1, 1}).boundedTo({maxSide(), maxSide()});
    d->renderer->setExternalRenderTargetSize(d->size);
    d->selectTexture();
}

void Engine::swapTextures() {
    d->current = 1 - d->current;
    d->selectTexture();
}

Diagnostics Engine::prepare() {
    d->view.refresh();
    Diagnostics diagnostics = d->view.diagnostics();
    std::ranges::copy(d->host->load(std::exchange(d->resized, false)), std::back_inserter(diagnostics));
    return diagnostics;
}

void Engine::draw(const QRect &region) {
    d->view.setRegion(region.translated(0, d->size.height() - region.height() - 2 * region.y()));
    // Reading a pixel waits for the device, so another context can then show the texture.
    const std::unique_ptr<QRenderCaptureReply> last =
        std::exchange(d->fence, std::unique_ptr<QRenderCaptureReply>(d->request(QRect(0, 0, 1, 1))));
    d->host->step(&d->view);
}

bool Engine::canDrawInParts() const {
    return d->view.canDrawInParts();
}

QImage Engine::readBack() {
    return d->await(d->request());
}

QImage Engine::capture() {
    prepare();
    d->view.setRegion({});
    QRenderCaptureReply *reply = d->request();
    d->host->step(&d->view);
    return d->await(reply);
}

unsigned Engine::texture() const {
    return d->textures[d->current]->handle().toUInt();
}

} // namespace Vitrine
