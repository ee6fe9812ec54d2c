#include <Importers/DrawnContent.h>
#include <Vitrine/AssetView.h>
#include <Vitrine/PartNames.h>

#include "ScenePicking.h"
#include "Upload.h"

#include <Render/NodeTree.h>
#include <Render/ShownAsset.h>
#include <Vitrine/AssetLoad.h>
#include <Vitrine/AssetRenderer.h>
#include <Vitrine/QtMath.h>

#include <QTimer>

namespace Vitrine {
namespace {

/// The part of the progress that is the import's; the rest is the upload's.
constexpr double importShare = 0.6;
/// An upload step that takes less than this many milliseconds is followed by a larger one.
constexpr int quickStep = 60;

/// Of the program's own entities and of further files in the scene, in the world of this one.
Bounds boundsOfOthers(const ShownAsset &main) {
    const glm::dmat4 toMain = glm::inverse(main.toScene());
    Bounds bounds;
    for (const ShownAsset *other : main.scene().assets()) {
        if (other != &main)
            bounds.add(other->bounds().rough().transformed(toMain * other->toScene()));
    }
    if (NodeWatcher &watcher = main.scene().watcher(); watcher.census().materials) {
        for (const Qt3DCore::QEntity *entity : watcher.entities())
            bounds.add(meshBoundsOf(entity).transformed(toMain * worldMatrixOf(entity)));
    }
    return bounds;
}

} // namespace

struct AssetView::Private {
    struct Content {
        QUrl source;
        std::shared_ptr<const Asset> asset = std::make_shared<Asset>();
        Pose rest;
        Diagnostics diagnostics;
        QStringList files;
    };

    AssetView &view;
    std::unique_ptr<SceneEntity> parts = std::make_unique<SceneEntity>();
    bool partsAreWanted = false; ///< Naming many parts takes time, so it waits until they are asked for.
    std::optional<AssetRenderer> renderer;
    ViewCamera *camera = new ViewCamera(&view);
    Playback *playback = new Playback(&view);

    QUrl source;
    QList<QUrl> textureFolders;
    Status status = Null;
    double progress = 0;
    AssetLoad load{nullptr};
    Content shown;
    Content coming;
    std::optional<Upload> upload;
    size_t uploadStep = 1;
    QTimer uploadTimer{nullptr};

    int scene = -1;
    int variant = -1;
    bool zUp = false;
    bool poseIsStale = false;
    int posedClip = -1;
    bool needsFraming = false;
    Bounds alsoVisible;

    void setStatus(Status next, double part) {
        if (std::exchange(progress, part) != part)
            emit view.progressChanged();
        parts->setLoading(&view, next == Loading);
        if (std::exchange(status, next) != next)
            emit view.statusChanged();
    }

    /// The scene, the variant and the root.
    [[nodiscard]] std::tuple<int, int, glm::dmat4> choices(const Content &content) const {
        return {scene >= 0 && size_t(scene) < content.asset->scenes.size() ? scene : content.rest.scene,
                variant >= 0 && variant < content.asset->variants.size() ? variant : content.rest.variant,
                zUp ? zUpToYUp() : content.rest.root};
    }

    [[nodiscard]] Pose posed(const Content &content) const {
        Pose pose = content.rest;
        std::tie(pose.scene, pose.variant, pose.root) = choices(content);
        return pose;
    }

    [[nodiscard]] Model &model() const { return ShownAsset::of(renderer->entity()).model(); }

    /// The parts have no names during an upload, which shows them bit by bit.
    void nameParts() const {
        if (renderer && partsAreWanted && !upload)
            parts->addAssetEntity(&renderer->entity(), true);
    }

    void changePose() {
        poseIsStale = true;
        view.requestFrame();
    }

    template <typename T>
    void choose(T &choice, T value) {
        if (std::exchange(choice, value) == value)
            return;
        changePose();
        emit view.restPoseChanged();
    }

    void flushPose() {
        if (!renderer || upload || !std::exchange(poseIsStale, false))
            return;
        const std::vector<Animation> &clips = shown.asset->animations;
        const int lastClip = std::exchange(posedClip, playback->clip());
        if (lastClip != posedClip && size_t(lastClip) < clips.size() && model().fits(shown.rest))
            model().restore(clips[lastClip], shown.rest);
        std::apply([this](const auto &...chosen) { model().choose(chosen...); }, choices(shown));
        if (size_t(posedClip) < clips.size())
            model().animate(clips[posedClip], playback->time());
        ShownAsset::of(renderer->entity()).commit();
        renderer->entity().setShaderTime(playback->time());
    }

    void start() {
        abandon();
        coming = {source};
        if (source.isEmpty())
            return show(std::move(coming));
        const QString path = toPath(resolvedUrl(&view, source));
        coming.files = {path};
        if (!renderer) {
            coming.diagnostics = {{Severity::Error, {path}, Engine::unavailableReason()}};
            return show(std::move(coming));
        }
        setStatus(Loading, 0);
        ImportOptions options;
        for (const QUrl &folder : std::as_const(textureFolders))
            options.textureFolders << toPath(resolvedUrl(&view, folder));
        load.start(path, {}, options);
    }

    /// Stops the load, and gives the entity back the asset that is in view.
    void abandon() {
        load.cancel();
        uploadTimer.stop();
        if (upload) {
            upload.reset();
            renderer->entity().setAsset(shown.asset, posed(shown));
            poseIsStale = true;
            nameParts();
            view.setHeld(false);
        }
    }

    void imported(const ImportResult &result) {
        coming.diagnostics = result.diagnostics;
        coming.files += result.dependencies;
        if (!result.asset)
            return finish();
        coming.asset = std::make_shared<Asset>(*result.asset);
        coming.rest = Pose(*coming.asset);
        std::ranges::copy(checkDrawnContent(*coming.asset, posed(coming)), std::back_inserter(coming.diagnostics));
        view.setHeld(true);
        parts->removeAssetEntity(&renderer->entity());
        upload.emplace(renderer->entity(), coming.asset, posed(coming));
        uploadStep = 1;
        uploadTimer.start();
    }

    void uploadMore() {
        QElapsedTimer timer;
        timer.start();
        upload->advance(uploadStep);
        view.warmUp();
        uploadStep = timer.elapsed() < quickStep ? 2 * uploadStep : (uploadStep + 1) / 2;
        if (upload->done())
            return finish();
        setStatus(Loading, importShare + (1 - importShare) * upload->progress());
    }

    void finish() {
        Diagnostics found = coming.diagnostics;
        if (upload) {
            for (const Diagnostics &more : {renderer->entity().diagnostics(), view.renderDiagnostics()})
                std::ranges::copy(more, std::back_inserter(found));
        }
        const bool hasGoodPicture = coming.source == shown.source && !shown.asset->nodes.empty();
        if (hasErrors(found) && hasGoodPicture) {
            abandon();
            shown.diagnostics = std::move(found);
            shown.files = coming.files;
            return report();
        }
        uploadTimer.stop();
        upload.reset();
        needsFraming |= !hasGoodPicture;
        show(std::move(coming));
    }

    void show(Content content) {
        shown = std::move(content);
        if (renderer && renderer->entity().asset() != shown.asset)
            renderer->entity().setAsset(shown.asset, posed(shown));
        else if (renderer)
            renderer->entity().setPose(posed(shown));
        playback->setAsset(shown.asset);
        changePose();
        view.setHeld(false);
        frameIfNew();
        nameParts();
        emit view.assetChanged();
        emit view.restPoseChanged();
        report();
        if (!shown.asset->nodes.empty())
            emit parts->loadingDone();
    }

    void report() {
        parts->setProblems(&view, shown.diagnostics);
        emit view.InteractiveView::diagnosticsChanged();
        setStatus(source.isEmpty() ? Null : hasErrors(shown.diagnostics) ? Error : Ready, source.isEmpty() ? 0 : 1);
    }

    /// Waits for the item to have a size.
    void frameIfNew() {
        if (view.size().isEmpty() || upload || !std::exchange(needsFraming, false) || !camera->autoFrame())
            return;
        const AssetEntity &entity = *view.entity();
        if (!Viewpoint::ofCamera(*shown.asset, entity.pose(), entity.world())) {
            Camera lens{.orthographic = camera->fileCamera() < 0 && camera->orthographic()};
            camera->setViewpoint(Viewpoint::framing({}, 1, lens), {});
            return view.frameAll();
        }
        int first = 0;
        while (!Viewpoint::ofCamera(*shown.asset, entity.pose(), entity.world(), first))
            ++first;
        camera->setFileCamera(first);
        camera->follow(*shown.asset, entity.pose(), entity.world(), entity.roughBounds());
    }
};

AssetView::AssetView(QQuickItem *parent) : InteractiveView(Orbit, parent), d(new Private{*this}) {
    connect(this, &InteractiveView::diagnosticsChanged, this, &AssetView::diagnosticsChanged);
    connect(this, &InteractiveView::navigationChanged, this, &AssetView::navigationChanged);
    setActiveFocusOnTab(true);
    d->parts->setParent(drawingEngine().root());
    if (engine()) {
        d->renderer.emplace(*engine());
        d->renderer->entity().setParent(d->parts.get());
    }
    connect(&d->load, &AssetLoad::progressed, this, [this](double part) { d->setStatus(Loading, importShare * part); });
    connect(&d->load, &AssetLoad::finished, this, [this](const ImportResult &result) { d->imported(result); });
    connect(&d->uploadTimer, &QTimer::timeout, this, [this] { d->uploadMore(); });
    connect(d->camera, &ViewCamera::changed, this, &AssetView::requestFrame);
    connect(d->playback, &Playback::clipChanged, this, [this] { d->changePose(); });
    connect(d->playback, &Playback::timeChanged, this, [this] { d->changePose(); });
}

AssetView::~AssetView() = default;

QUrl AssetView::source() const {
    return d->source;
}

void AssetView::setSource(const QUrl &source) {
    if (std::exchange(d->source, source) == source)
        return;
    emit sourceChanged();
    d->start();
}

QList<QUrl> AssetView::textureFolders() const {
    return d->textureFolders;
}

void AssetView::setTextureFolders(const QList<QUrl> &folders) {
    if (std::exchange(d->textureFolders, folders) == folders)
        return;
    emit textureFoldersChanged();
    if (!d->source.isEmpty())
        d->start();
}

void AssetView::reload() {
    d->start();
}

void AssetView::cancel() {
    if (d->status != Loading)
        return;
    d->abandon();
    if (std::exchange(d->source, d->shown.source) != d->shown.source)
        emit sourceChanged();
    d->report();
}

AssetView::Status AssetView::status() const {
    return d->status;
}

double AssetView::progress() const {
    return d->progress;
}

Diagnostics AssetView::diagnostics() const {
    Diagnostics all = d->shown.diagnostics;
    if (!d->renderer || d->upload)
        return all;
    for (const Diagnostics &more : {d->renderer->entity().diagnostics(), renderDiagnostics()})
        std::ranges::copy_if(more, std::back_inserter(all),
                             [&](const Diagnostic &one) { return std::ranges::find(all, one) == all.end(); });
    return all;
}

QStringList AssetView::files() const {
    return d->shown.files;
}

ViewCamera *AssetView::camera() const {
    return d->camera;
}

Playback *AssetView::playback() const {
    return d->playback;
}

SceneEntity *AssetView::sceneEntity() const {
    if (!std::exchange(d->partsAreWanted, true))
        d->nameParts();
    return d->parts.get();
}

void AssetView::frameAll() {
    if (entity())
        d->camera->frame(entity()->bounds(), aspectRatio());
}

QStringList AssetView::cameras() const {
    return namesOf(asset()->cameras);
}

QStringList AssetView::scenes() const {
    return namesOf(asset()->scenes);
}

QStringList AssetView::variants() const {
    return asset()->variants;
}

int AssetView::scene() const {
    return d->scene;
}

void AssetView::setScene(int index) {
    d->choose(d->scene, index);
}

int AssetView::variant() const {
    return d->variant;
}

void AssetView::setVariant(int index) {
    d->choose(d->variant, index);
}

bool AssetView::zUp() const {
    return d->zUp;
}

void AssetView::setZUp(bool on) {
    d->choose(d->zUp, on);
}

std::shared_ptr<const Asset> AssetView::asset() const {
    return d->shown.asset;
}

const Pose &AssetView::restPose() const {
    return d->shown.rest;
}

void AssetView::setRestPose(Pose pose) {
    if (d->renderer && !d->upload && d->model().fits(pose) && d->model().fits(d->shown.rest))
        d->model().takeDifference(d->shown.rest, pose);
    d->shown.rest = std::move(pose);
    d->changePose();
    emit restPoseChanged();
}

void AssetView::replaceAsset(std::shared_ptr<const Asset> asset, Pose pose) {
    cancel();
    d->show({d->shown.source, std::move(asset), std::move(pose), d->shown.diagnostics, d->shown.files});
}

AssetEntity *AssetView::entity() const {
    d->flushPose();
    return d->renderer ? &d->renderer->entity() : nullptr;
}

std::optional<Viewpoint> AssetView::viewpoint() const {
    if (!entity() || d->upload)
        return std::nullopt;
    Viewpoint view = d->camera->viewpoint();
    view.position -= entity()->origin();
    return view;
}

std::optional<Hit> AssetView::pick(const QPointF &point) const {
    const std::optional<Viewpoint> view = viewpoint();
    const auto found = view ? pickInView(RenderView::of(*renderer()), *view, size(), point) : std::nullopt;
    return found && found->entity == entity() ? std::optional(found->hit) : std::nullopt;
}

void AssetView::tap(const QPointF &point) {
    if (navigation() != Fixed)
        emit clicked(point);
    InteractiveView::tap(point);
}

void AssetView::setAlsoVisible(const Bounds &bounds) {
    d->alsoVisible = bounds;
}

void AssetView::updateScene() {
    const AssetEntity &drawn = *entity();
    d->frameIfNew();
    if (!d->upload && d->camera->fileCamera() >= 0)
        d->camera->follow(d->model().viewpointOfCamera(d->camera->fileCamera()), drawn.roughBounds());
    Bounds visible = d->alsoVisible;
    visible.add(boundsOfOthers(ShownAsset::of(drawn)));
    d->renderer->setViewpoint(d->camera->viewpoint(), visible);
    InteractiveView::updateScene();
    if (!d->upload)
        emit aboutToDraw();
}

} // namespace Vitrine
