#include <Vitrine/EngineView.h>

#include "FramePacer.h"
#include "LiveScene.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QPromise>
#include <QQuickWindow>
#include <QSGSimpleTextureNode>
#include <QScopedValueRollback>
#include <QThreadPool>
#include <QTimer>

namespace Vitrine {
namespace {

/// How long changes must pause before a draft is refined, in milliseconds.
constexpr int restTime = 120;

} // namespace

struct EngineView::Private {
    /// The picture that is shown: a texture of the engine, or an image where that cannot be shared.
    struct Picture {
        unsigned texture = 0;
        QImage image;
        QSize size;
        void *fence = nullptr; ///< A GLsync, if the device may still be drawing the texture.
    };

    enum class State { Changed, Drafted, Refining, Refined, AwaitingEnvironment, Settled };

    EngineView &view;
    const bool available = Engine::unavailableReason().isEmpty();
    std::unique_ptr<Engine> engine = std::make_unique<Engine>();
    RenderView &renderView = RenderView::of(*engine->renderer());
    QMetaObject::Connection sceneChanges;
    Diagnostics diagnostics;
    FramePacer pacer;
    Picture picture;
    State state = State::Changed;
    bool held = false;
    bool drafts = true;
    bool drawsWhileHidden = true;
    /// What changes while a frame is prepared is in that frame, and what changes while it is drawn is not.
    enum class Phase { Idle, Preparing, Drawing } phase = Phase::Idle;
    QTimer nextFrame{nullptr};
    int refinedRows = 0;
    double refineTime = 0;
    QTimer refineTimer{nullptr};
    /// The last environment stays in use while another thread prefilters the one that is wanted.
    QUrl readyEnvironment;
    QUrl wantedEnvironment;
    QFutureWatcher<void> prefiltering{nullptr};

    void setState(State next) {
        if ((std::exchange(state, next) == State::Settled) != (next == State::Settled))
            emit view.settledChanged();
    }

    [[nodiscard]] bool mayDraw() const { return !held && (drawsWhileHidden || view.isVisible()); }

    void followScene() {
        view.live().addView(&view);
        sceneChanges = connect(&renderView.scene(), &RenderScene::changed, &view, [this](const auto *camera) {
            if (phase == Phase::Preparing || (camera && camera != renderView.camera()))
                return;
            if (phase == Phase::Drawing)
                nextFrame.start(0);
            else
                view.requestFrame();
        });
    }

    void leaveScene() {
        disconnect(sceneChanges);
        view.live().removeView(&view);
    }

    void settle() { setState(readyEnvironment == wantedEnvironment ? State::Settled : State::AwaitingEnvironment); }

    void wantEnvironment(const QUrl &environment) {
        if (std::exchange(wantedEnvironment, environment) == environment)
            return;
        const auto promise = std::make_shared<QPromise<void>>();
        promise->start();
        prefiltering.setFuture(promise->future());
        QThreadPool::globalInstance()->start([promise, environment] {
            ForwardRenderer::prepareEnvironment(environment);
            promise->finish();
        });
    }

    [[nodiscard]] QSize fullSize() const {
        return (view.size() * (view.window() ? view.window()->effectiveDevicePixelRatio() : 1)).toSize();
    }

    void prepare(const QSize &size, bool draft) {
        const QScopedValueRollback preparing(phase, Phase::Preparing);
        renderView.overrides = {readyEnvironment, draft};
        engine->setSize(size);
        view.updateScene();
        if (Diagnostics found = engine->prepare(); found != diagnostics) {
            diagnostics = std::move(found);
            emit view.renderDiagnosticsChanged();
        }
    }

    [[nodiscard]] double timedDraw(const QRect &region = {}) {
        const QScopedValueRollback drawing(phase, Phase::Drawing);
        QElapsedTimer timer;
        timer.start();
        engine->draw(region);
        return double(timer.nsecsElapsed()) / 1e6;
    }

    [[nodiscard]] bool sharesTextures() const {
        return SceneHost::of(*engine).sharesTextures() &&
               view.window()->rendererInterface()->graphicsApi() == QSGRendererInterface::OpenGL;
    }

    /// Waits for the device only when the pacer wants to know how long it takes.
    [[nodiscard]] void *drawFull() {
        if (!sharesTextures() || (drafts && pacer.wantsTiming())) {
            pacer.recordFullFrame(timedDraw());
            return nullptr;
        }
        const QScopedValueRollback drawing(phase, Phase::Drawing);
        QElapsedTimer timer;
        timer.start();
        void *fence = SceneHost::drawWithFence(*engine);
        if (fence)
            pacer.recordUntimedFrame();
        else
            pacer.recordFullFrame(double(timer.nsecsElapsed()) / 1e6);
        return fence;
    }

    /// Runs only while polishing, so that the engine never draws into a texture that Qt Quick still shows.
    void present(void *fence = nullptr) {
        picture =
            sharesTextures() ? Picture{engine->texture(), {}, engine->size(), fence} : Picture{0, engine->readBack()};
        if (const auto &failure = renderView.failure; failure && std::ranges::count(diagnostics, *failure) == 0) {
            diagnostics.push_back(*failure);
            emit view.renderDiagnosticsChanged();
        }
        engine->swapTextures();
        view.live().noteFrame();
        if (view.live().isAnimated() || renderView.isAnimated())
            nextFrame.start(0);
        view.update();
    }

    void drawChange() {
        const bool full = !drafts || pacer.affordsFullFrames();
        prepare(full ? fullSize() : fullSize() * pacer.draftScale(), !full);
        if (full) {
            present(drawFull());
            return settle();
        }
        pacer.recordDraft(timedDraw());
        present();
        setState(State::Drafted);
        refineTimer.start(restTime);
    }

    void refineBand() {
        if (state == State::Drafted) {
            prepare(fullSize(), false);
            refinedRows = 0;
            refineTime = 0;
            state = State::Refining;
        }
        const QSize size = engine->size();
        const int wanted =
            engine->canDrawInParts() ? int(std::ceil(pacer.bandHeight() * size.height())) : size.height();
        const int rows = std::min(wanted, size.height() - refinedRows);
        const double time = timedDraw(rows == size.height() ? QRect() : QRect(0, refinedRows, size.width(), rows));
        if (rows == wanted)
            pacer.recordBand(double(rows) / size.height(), time);
        refineTime += time;
        refinedRows += rows;
        if (refinedRows < size.height()) {
            refineTimer.start(0);
            return;
        }
        pacer.recordFullFrame(refineTime);
        state = State::Refined;
        view.polish();
    }
};

EngineView::EngineView(QQuickItem *parent) : QQuickItem(parent), d(new Private{*this}) {
    setFlag(ItemHasContents);
    d->renderView.overrides.environment = QUrl();
    d->renderView.urlBase = this;
    d->followScene();
    connect(renderer(), &ForwardRenderer::lookChanged, this, [this] {
        d->wantEnvironment(d->renderView.environment());
        emit lookChanged();
    });
    for (const auto changed : {&ForwardRenderer::lookChanged, &ForwardRenderer::layersChanged,
                               &ForwardRenderer::cameraChanged, &ForwardRenderer::frustumCullingChanged,
                               &ForwardRenderer::zFillingChanged, &ForwardRenderer::backToFrontSortingChanged})
        connect(renderer(), changed, this, &EngineView::requestFrame);
    d->nextFrame.setSingleShot(true);
    connect(&d->nextFrame, &QTimer::timeout, this, &EngineView::requestFrame);
    d->refineTimer.setSingleShot(true);
    connect(&d->refineTimer, &QTimer::timeout, this, [this] { d->refineBand(); });
    connect(&d->prefiltering, &QFutureWatcherBase::finished, this, [this] {
        d->readyEnvironment = d->wantedEnvironment;
        requestFrame();
    });
}

EngineView::~EngineView() {
    d->leaveScene();
    renderer()->disconnect(this);
}

Engine *EngineView::engine() const {
    return d->available ? d->engine.get() : nullptr;
}

Engine &EngineView::drawingEngine() const {
    return *d->engine;
}

LiveScene &EngineView::live() const {
    return LiveScene::of(SceneHost::of(*d->engine));
}

void EngineView::showSceneOf(SceneHost &host) {
    if (&host == &SceneHost::of(*d->engine))
        return;
    d->leaveScene();
    host.adopt(*d->engine);
    d->followScene();
    d->picture = {};
    update();
    requestFrame();
}

Look EngineView::look() const {
    return renderer()->look();
}

void EngineView::setLook(const Look &look) {
    renderer()->setLook(look);
}

void EngineView::setDrafting(bool on) {
    d->drafts = on;
}

void EngineView::setDrawsWhileHidden(bool on) {
    d->drawsWhileHidden = on;
}

bool EngineView::settled() const {
    return d->state == Private::State::Settled;
}

QImage EngineView::capture(const QSize &size) {
    if (!d->available)
        return {};
    d->readyEnvironment = d->wantedEnvironment;
    d->prepare(size, false);
    QImage picture = d->engine->capture();
    requestFrame();
    return picture;
}

void EngineView::requestFrame() {
    d->refineTimer.stop();
    d->setState(Private::State::Changed);
    if (d->mayDraw())
        polish();
}

Diagnostics EngineView::renderDiagnostics() const {
    return d->diagnostics;
}

void EngineView::setHeld(bool held) {
    if (std::exchange(d->held, held) == held)
        return;
    d->pacer = {};
    requestFrame();
}

void EngineView::warmUp() {
    if (!d->available)
        return;
    // Drivers compile a shader when it first draws, and again for another number of samples.
    for (const bool draft : {true, false}) {
        d->prepare(QSize(8, 8), draft);
        d->engine->draw();
    }
    requestFrame();
}

void EngineView::updatePolish() {
    if (!d->available || !d->mayDraw() || d->fullSize().isEmpty())
        return;
    if (d->state == Private::State::Changed) {
        d->drawChange();
    } else if (d->state == Private::State::Refined) {
        d->present();
        d->settle();
    }
}

QSGNode *EngineView::updatePaintNode(QSGNode *old, UpdatePaintNodeData * /*data*/) {
    Private::Picture &picture = d->picture;
    if (picture.texture == 0 && picture.image.isNull()) {
        delete old;
        return nullptr;
    }
    auto *node = old ? static_cast<QSGSimpleTextureNode *>(old) : new QSGSimpleTextureNode;
    node->setOwnsTexture(true);
    node->setFiltering(QSGTexture::Linear);
    const QQuickWindow::CreateTextureOptions options =
        d->renderView.isSeeThrough() ? QQuickWindow::TextureHasAlphaChannel : QQuickWindow::TextureIsOpaque;
    if (picture.texture != 0) {
        QOpenGLContext *context = QOpenGLContext::currentContext();
        if (void *fence = std::exchange(picture.fence, nullptr); fence && context)
            context->extraFunctions()->glWaitSync(static_cast<GLsync>(fence), 0, GL_TIMEOUT_IGNORED);
        node->setTexture(
            QNativeInterface::QSGOpenGLTexture::fromNative(picture.texture, window(), picture.size, options));
        node->setTextureCoordinatesTransform(QSGSimpleTextureNode::MirrorVertically);
    } else {
        node->setTexture(window()->createTextureFromImage(picture.image, options));
    }
    node->setRect(boundingRect());
    return node;
}

void EngineView::geometryChange(const QRectF &geometry, const QRectF &old) {
    QQuickItem::geometryChange(geometry, old);
    if (geometry.size() == old.size())
        return;
    requestFrame();
    update();
}

void EngineView::itemChange(ItemChange change, const ItemChangeData &data) {
    QQuickItem::itemChange(change, data);
    if (change == ItemDevicePixelRatioHasChanged || (change == ItemSceneChange && data.window) ||
        (change == ItemVisibleHasChanged && data.boolValue && d->state == Private::State::Changed))
        requestFrame();
}

} // namespace Vitrine
