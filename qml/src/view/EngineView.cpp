#include <Vitrine/EngineView.h>

#include "FramePacer.h"

#include <Vitrine/AssetLoad.h>

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QOpenGLContext>
#include <QPromise>
#include <QQuickWindow>
#include <QSGSimpleTextureNode>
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
    };

    enum class State { Changed, Drafted, Refining, Refined, AwaitingEnvironment, Settled };

    EngineView &view;
    std::unique_ptr<Engine> engine;
    Look look;
    Diagnostics diagnostics;
    FramePacer pacer;
    Picture picture;
    State state = State::Changed;
    bool held = false;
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
        Look used = look;
        used.environment = readyEnvironment;
        used.samples = draft ? 1 : look.samples;
        engine->renderer()->setLook(used);
        engine->setSize(size);
        view.updateScene();
        if (Diagnostics found = engine->prepare(); found != diagnostics) {
            diagnostics = std::move(found);
            emit view.renderDiagnosticsChanged();
        }
    }

    [[nodiscard]] double timedDraw(const QRect &region = {}) const {
        QElapsedTimer timer;
        timer.start();
        engine->draw(region);
        return double(timer.nsecsElapsed()) / 1e6;
    }

    /// Runs only while polishing, so that the engine never draws into a texture that Qt Quick still shows.
    void present() {
        const bool shared = QOpenGLContext::globalShareContext() &&
                            view.window()->rendererInterface()->graphicsApi() == QSGRendererInterface::OpenGL;
        picture = shared ? Picture{engine->texture(), {}, engine->size()} : Picture{0, engine->readBack()};
        engine->swapTextures();
        view.update();
    }

    void drawChange() {
        const bool full = pacer.affordsFullFrames();
        prepare(full ? fullSize() : fullSize() * pacer.draftScale(), !full);
        if (full)
            pacer.recordFullFrame(timedDraw());
        else
            pacer.recordDraft(timedDraw());
        present();
        if (full)
            return settle();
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
    if (Engine::unavailableReason().isEmpty())
        d->engine = std::make_unique<Engine>();
    d->refineTimer.setSingleShot(true);
    connect(&d->refineTimer, &QTimer::timeout, this, [this] { d->refineBand(); });
    connect(&d->prefiltering, &QFutureWatcherBase::finished, this, [this] {
        d->readyEnvironment = d->wantedEnvironment;
        requestFrame();
    });
}

EngineView::~EngineView() = default;

Engine *EngineView::engine() const {
    return d->engine.get();
}

Look EngineView::look() const {
    return d->look;
}

void EngineView::setLook(const Look &look) {
    if (std::exchange(d->look, look) == look)
        return;
    d->wantEnvironment(resolvedUrl(this, look.environment));
    requestFrame();
    emit lookChanged();
}

bool EngineView::settled() const {
    return d->state == Private::State::Settled;
}

QImage EngineView::capture(const QSize &size) {
    if (!d->engine)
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
    if (!d->held)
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
    if (!d->engine)
        return;
    // Drivers compile a shader when it first draws, and again for another number of samples.
    for (const bool draft : {true, false}) {
        d->prepare(QSize(8, 8), draft);
        d->engine->draw();
    }
    requestFrame();
}

void EngineView::updatePolish() {
    if (!d->engine || d->held || d->fullSize().isEmpty())
        return;
    if (d->state == Private::State::Changed) {
        d->drawChange();
    } else if (d->state == Private::State::Refined) {
        d->present();
        d->settle();
    }
}

QSGNode *EngineView::updatePaintNode(QSGNode *old, UpdatePaintNodeData * /*data*/) {
    const Private::Picture &picture = d->picture;
    if (picture.texture == 0 && picture.image.isNull()) {
        delete old;
        return nullptr;
    }
    auto *node = old ? static_cast<QSGSimpleTextureNode *>(old) : new QSGSimpleTextureNode;
    node->setOwnsTexture(true);
    node->setFiltering(QSGTexture::Linear);
    const QQuickWindow::CreateTextureOptions options =
        d->look.background.alpha() < 255 ? QQuickWindow::TextureHasAlphaChannel : QQuickWindow::TextureIsOpaque;
    if (picture.texture != 0) {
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
    if (change == ItemDevicePixelRatioHasChanged || (change == ItemSceneChange && data.window))
        requestFrame();
}

} // namespace Vitrine
