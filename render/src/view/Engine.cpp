#include <Vitrine/Engine.h>

#include "device/Device.h"
#include "resources/Shaders.h"
#include "resources/Targets.h"

#include <Qt3DCore/QAspectEngine>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderTargetSelector>

#include <QOffscreenSurface>
#include <QSet>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

/// Qt3D loads a node in one frame and reports on it in the next. One that stays silent for longer never will report:
/// it is unused, or it shares the program of a deleted node.
constexpr int framesToReport = 3;

bool isPending(const QShaderProgram *program) {
    return program->status() == QShaderProgram::NotReady;
}

bool isPending(const QAbstractTexture *texture) {
    return texture->status() == QAbstractTexture::None || texture->status() == QAbstractTexture::Loading;
}

QByteArray sourceOf(const QShaderProgram &program) {
    return program.vertexShaderCode() + program.geometryShaderCode() + program.fragmentShaderCode();
}

} // namespace

struct Engine::Private {
    QOffscreenSurface surface; ///< Outlives the aspect engine.
    Qt3DCore::QAspectEngine aspects;
    Qt3DCore::QEntity *root = new Qt3DCore::QEntity;
    ForwardRenderer *renderer = nullptr;
    QRenderTargetSelector *captureTarget = nullptr;
    QRenderCapture *capture = nullptr;
    QShaderProgram *spare = new QShaderProgram(root);
    std::array<QAbstractTexture *, 2> textures{};
    std::array<QRenderTarget *, 2> targets{};
    size_t current = 0;
    QSize size{1, 1};
    bool resized = true;
    QSet<Qt3DCore::QNodeId> silent;
    QSet<Qt3DCore::QNodeId> programs;
    QHash<QByteArray, Diagnostics> failures; ///< By source, for programs that share a deleted one.
    std::unique_ptr<QRenderCaptureReply> fence;

    template <typename Node>
    void collectPending(QSet<Qt3DCore::QNodeId> &ids) const {
        for (const Node *node : root->findChildren<Node *>()) {
            if (isPending(node))
                ids << node->id();
        }
    }

    [[nodiscard]] QSet<Qt3DCore::QNodeId> pending() const {
        QSet<Qt3DCore::QNodeId> ids;
        collectPending<QShaderProgram>(ids);
        collectPending<QAbstractTexture>(ids);
        ids.remove(spare->id());
        return ids;
    }

    /// A program that comes back into the scene is loaded again, but still says that it is ready.
    bool noteReturnedPrograms() {
        const QSet<Qt3DCore::QNodeId> before = std::exchange(programs, {});
        bool returned = false;
        for (const QShaderProgram *program : root->findChildren<QShaderProgram *>()) {
            programs << program->id();
            returned |= !isPending(program) && !before.contains(program->id());
        }
        return returned;
    }

    void stepWithoutDrawing() {
        renderer->setDrawing(false);
        // Qt3D reports on shaders only in a frame in which some shader has changed.
        spare->setVertexShaderCode(spare->vertexShaderCode().isEmpty() ? " " : "");
        aspects.processFrame();
    }

    [[nodiscard]] QImage await(QRenderCaptureReply *request) {
        const std::unique_ptr<QRenderCaptureReply> reply(request);
        renderer->setDrawing(false);
        for (int frame = 0; frame < framesToReport && !reply->isComplete(); ++frame)
            aspects.processFrame();
        return reply->image();
    }

    void selectTexture() {
        QAbstractTexture *texture = textures[current];
        resized |= QSize(texture->width(), texture->height()) != size;
        texture->setSize(size.width(), size.height());
        renderer->setOutput(targets[current]);
        captureTarget->setTarget(targets[current]);
    }
};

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
    qputenv("QT3D_RENDERER", "opengl");
    d->surface.create();
    d->aspects.setRunMode(Qt3DCore::QAspectEngine::Manual);
    d->aspects.registerAspect(new QRenderAspect);

    auto *graph = new QFrameGraphNode;
    d->renderer = new ForwardRenderer(graph);
    d->renderer->setSurface(&d->surface);
    auto *captureSurface = new QRenderSurfaceSelector(graph);
    captureSurface->setSurface(&d->surface);
    d->captureTarget = new QRenderTargetSelector(captureSurface);
    d->capture = new QRenderCapture(d->captureTarget);
    new QNoDraw(d->capture);
    for (size_t i = 0; i < d->textures.size(); ++i) {
        d->textures[i] = makeTargetTexture(QAbstractTexture::RGBA8_UNorm, 1, d->root);
        d->targets[i] = makeTarget(d->textures[i], nullptr, d->root);
    }

    auto *settings = new QRenderSettings;
    settings->setActiveFrameGraph(graph);
    settings->setRenderPolicy(QRenderSettings::Always);
    d->root->addComponent(settings);
    setSize(d->size);
    d->aspects.setRootEntity(Qt3DCore::QEntityPtr(d->root));
}

Engine::~Engine() {
    d->fence.reset();
    d->aspects.setRootEntity({});
}

Qt3DCore::QEntity *Engine::root() const {
    return d->root;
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
    d->renderer->refresh();
    const bool returned = d->noteReturnedPrograms();
    // The name of a resized texture is reported like a status.
    for (int frames = std::exchange(d->resized, false) || returned ? 2 : 0; frames > 0; --frames)
        d->stepWithoutDrawing();
    QSet<Qt3DCore::QNodeId> waiting = d->pending();
    for (int quietFrames = 0; quietFrames < framesToReport && !d->silent.contains(waiting);) {
        d->stepWithoutDrawing();
        const QSet<Qt3DCore::QNodeId> before = std::exchange(waiting, d->pending());
        quietFrames = waiting == before ? quietFrames + 1 : 0;
    }
    d->silent = waiting;

    Diagnostics diagnostics = d->renderer->diagnostics();
    for (const QShaderProgram *program : d->root->findChildren<QShaderProgram *>()) {
        if (program->status() == QShaderProgram::Error)
            d->failures[sourceOf(*program)] = driverErrors(*program);
        if (program->status() != QShaderProgram::Ready && !d->failures.isEmpty()) {
            const Diagnostics errors = d->failures.value(sourceOf(*program));
            diagnostics.insert(diagnostics.end(), errors.begin(), errors.end());
        }
    }
    return diagnostics;
}

void Engine::draw(const QRect &region) {
    d->renderer->setRegion(region.translated(0, d->size.height() - region.height() - 2 * region.y()));
    d->renderer->setDrawing(true);
    // Reading a pixel waits for the device, so another context can then show the texture.
    const std::unique_ptr<QRenderCaptureReply> last =
        std::exchange(d->fence, std::unique_ptr<QRenderCaptureReply>(d->capture->requestCapture(QRect(0, 0, 1, 1))));
    d->aspects.processFrame();
}

bool Engine::canDrawInParts() const {
    return d->renderer->canDrawInParts();
}

QImage Engine::readBack() {
    return d->await(d->capture->requestCapture());
}

QImage Engine::capture() {
    prepare();
    d->renderer->setRegion({});
    d->renderer->setDrawing(true);
    QRenderCaptureReply *reply = d->capture->requestCapture();
    d->aspects.processFrame();
    return d->await(reply);
}

unsigned Engine::texture() const {
    return d->textures[d->current]->handle().toUInt();
}

} // namespace Vitrine
