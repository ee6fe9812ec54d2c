#include <Vitrine/GLTF2Importer.h>

#include <Qml/QmlPlace.h>

#include <Vitrine/AssetLoad.h>

#include <QLoggingCategory>
#include <QTimer>

namespace Vitrine {
namespace {

Q_LOGGING_CATEGORY(importLog, "vitrine.import")

} // namespace

struct GLTF2Importer::Private {
    QUrl source;
    Status status = None;
    double progress = 0;
    Diagnostics diagnostics;
    bool asynchronous = true;
    bool assignNames = false;
    int activeSceneIndex = DefaultScene;
    QString variant;

    AssetLoad load;
    QTimer start; ///< Lets the other properties be set, and signals be connected, before a load.
    std::shared_ptr<const Asset> asset;
    QPointer<AssetEntity> entity;
    QPointer<SceneEntity> scene;

    /// Sets the scene and the variant.
    void choose(Pose &pose, const GLTF2Importer &importer) const {
        const auto warn = [&](const QString &cause) { warnAt(&importer, asset->path + ": " + cause); };
        const int scenes = std::max(int(asset->scenes.size()), 1);
        pose.scene = activeSceneIndex >= 0 && activeSceneIndex < scenes ? activeSceneIndex : asset->defaultScene;
        if (activeSceneIndex >= scenes || activeSceneIndex < DefaultScene)
            warn(QString("activeSceneIndex is %1, but the last scene is %2").arg(activeSceneIndex).arg(scenes - 1));
        pose.variant = variant.isEmpty() ? -1 : int(asset->variants.indexOf(variant));
        if (!variant.isEmpty() && pose.variant < 0)
            warn(QString("there is no variant \"%1\"%2").arg(variant, didYouMean(variant, asset->variants)));
    }
};

GLTF2Importer::GLTF2Importer(Qt3DCore::QNode *parent) : SceneMember(parent), d(std::make_unique<Private>()) {
    d->scene = sceneEntity();
    d->start.setSingleShot(true);
    connect(&d->start, &QTimer::timeout, this, &GLTF2Importer::reload);
    connect(&d->load, &AssetLoad::progressed, this, &GLTF2Importer::setProgress);
    connect(&d->load, &AssetLoad::finished, this, &GLTF2Importer::finish);
    connect(this, &SceneMember::sceneEntityChanged, this, &GLTF2Importer::moveToScene);
    connect(this, &QNode::enabledChanged, this, &GLTF2Importer::updateVisibility);
}

GLTF2Importer::~GLTF2Importer() {
    disconnect(this, nullptr, this, nullptr);
    // A scene that is being destroyed is no longer a SceneEntity when its children go.
    if (qobject_cast<SceneEntity *>(static_cast<QObject *>(d->scene))) {
        d->scene->setLoading(this, false);
        d->scene->setProblems(this, {});
    }
    delete d->entity;
}

void GLTF2Importer::setSource(const QUrl &source) {
    if (std::exchange(d->source, source) == source)
        return;
    d->load.cancel();
    d->start.start(0);
    setProgress(0);
    emit sourceChanged();
    if (d->source.isEmpty())
        reload();
    else
        setStatus(Loading);
}

void GLTF2Importer::reload() {
    d->start.stop();
    d->load.cancel();
    if (d->source.isEmpty())
        return finish({});
    setProgress(0);
    setStatus(Loading);
    // A handler of these signals has set another source.
    if (d->start.isActive() || d->source.isEmpty())
        return;
    const QString path = toPath(resolvedUrl(this, d->source));
    if (d->asynchronous)
        d->load.start(path);
    else
        finish(importAsset(path));
}

void GLTF2Importer::finish(const ImportResult &result) {
    d->asset = result.asset ? std::make_shared<Asset>(*result.asset) : nullptr;
    d->diagnostics = result.diagnostics;
    const QUrl source = d->source;
    show();
    if (d->entity) {
        for (const Diagnostic &diagnostic : d->entity->diagnostics())
            d->diagnostics.push_back(diagnostic);
    }
    for (const Diagnostic &diagnostic : d->diagnostics)
        qCWarning(importLog).noquote() << toText(diagnostic);
    if (d->scene)
        d->scene->setProblems(this, d->diagnostics);
    emit contentsChanged();
    if (d->source != source)
        return;
    setProgress(d->asset ? 1 : 0);
    setStatus(d->asset ? Ready : source.isEmpty() ? None : Error);
    if (d->asset && d->scene)
        emit d->scene->loadingDone();
}

void GLTF2Importer::show() {
    std::optional<Pose> pose;
    if (d->asset)
        d->choose(pose.emplace(*d->asset), *this);
    if (d->entity) {
        d->entity->setAsset(d->asset, std::move(pose));
    } else if (d->asset) {
        d->entity = new AssetEntity;
        d->entity->setAsset(d->asset, std::move(pose));
        updateVisibility();
        if (d->scene)
            d->scene->addAssetEntity(d->entity, d->assignNames);
        else
            d->entity->setParent(this);
    }
}

void GLTF2Importer::moveToScene() {
    if (d->scene) {
        d->scene->setLoading(this, false);
        d->scene->setProblems(this, {});
    }
    d->scene = sceneEntity();
    if (d->scene) {
        d->scene->setLoading(this, d->status == Loading);
        d->scene->setProblems(this, d->diagnostics);
    }
    delete d->entity;
    show();
    if (d->status == Ready && d->scene)
        emit d->scene->loadingDone();
}

void GLTF2Importer::updateVisibility() {
    if (d->entity)
        d->entity->setEnabled(isEnabled() && d->activeSceneIndex != EmptyScene);
}

void GLTF2Importer::applyChoices() {
    // A choice that is made together with a new source is meant for that file.
    if (!d->entity || !d->asset || d->status == Loading)
        return;
    Pose pose = d->entity->pose();
    d->choose(pose, *this);
    d->entity->setPose(std::move(pose));
}

void GLTF2Importer::setStatus(Status status) {
    if (std::exchange(d->status, status) == status)
        return;
    if (d->scene)
        d->scene->setLoading(this, status == Loading);
    emit statusChanged(status);
}

void GLTF2Importer::setProgress(double progress) {
    if (std::exchange(d->progress, progress) != progress)
        emit progressChanged();
}

void GLTF2Importer::setAsynchronous(bool on) {
    if (std::exchange(d->asynchronous, on) != on)
        emit asynchronousChanged();
}

void GLTF2Importer::setAssignNames(bool on) {
    if (std::exchange(d->assignNames, on) == on)
        return;
    if (d->scene && d->entity)
        d->scene->addAssetEntity(d->entity, on);
    emit assignNamesChanged();
}

void GLTF2Importer::setActiveSceneIndex(int index) {
    if (std::exchange(d->activeSceneIndex, index) == index)
        return;
    applyChoices();
    updateVisibility();
    emit activeSceneIndexChanged();
}

void GLTF2Importer::setVariant(const QString &name) {
    if (std::exchange(d->variant, name) == name)
        return;
    applyChoices();
    emit variantChanged();
}

QStringList GLTF2Importer::availableScenes() const {
    QStringList names;
    if (d->asset) {
        for (const NodeSet &scene : d->asset->scenes)
            names << scene.name;
    }
    return names;
}

QStringList GLTF2Importer::availableVariants() const {
    return d->asset ? d->asset->variants : QStringList();
}

QVariantList GLTF2Importer::diagnosticList() const {
    return toVariantList(d->diagnostics);
}

QString GLTF2Importer::errorString() const {
    const auto error = std::ranges::find(d->diagnostics, Severity::Error, &Diagnostic::severity);
    return error == d->diagnostics.end() ? QString() : toText(*error);
}

QUrl GLTF2Importer::source() const {
    return d->source;
}

GLTF2Importer::Status GLTF2Importer::status() const {
    return d->status;
}

double GLTF2Importer::progress() const {
    return d->progress;
}

Diagnostics GLTF2Importer::diagnostics() const {
    return d->diagnostics;
}

bool GLTF2Importer::asynchronous() const {
    return d->asynchronous;
}

bool GLTF2Importer::assignNames() const {
    return d->assignNames;
}

int GLTF2Importer::activeSceneIndex() const {
    return d->activeSceneIndex;
}

QString GLTF2Importer::variant() const {
    return d->variant;
}

AssetEntity *GLTF2Importer::assetEntity() const {
    return d->entity;
}

} // namespace Vitrine
