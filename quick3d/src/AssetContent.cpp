#include <Quick3D/AssetContent.h>

#include "AssetScene.h"
#include "BackgroundLoad.h"

#include <Vitrine/PartNames.h>
#include <Vitrine/Picking.h>
#include <Vitrine/QtMath.h>

#include <QQmlEngine>
#include <QTimer>

namespace Vitrine::Quick3D {
namespace {

constexpr double shareOfImport = 0.8;
constexpr std::chrono::milliseconds buildingSlice{30};

} // namespace

struct AssetContent::Private {
    std::unique_ptr<BackgroundLoad> load;
    std::unique_ptr<AssetScene> scene;
    QTimer building;
    bool isReady = false;
};

AssetContent::AssetContent(QObject *parent) : QObject(parent), d(std::make_unique<Private>()) {
    connect(&d->building, &QTimer::timeout, this, &AssetContent::build);
    connect(this, &AssetContent::settingsChanged, this, &AssetContent::applySettings);
    connect(this, &AssetContent::choiceChanged, this, [this] {
        if (d->isReady)
            edit([this](Model &model) { choose(model); });
    });
}

AssetContent::~AssetContent() = default;

AssetContent *AssetContent::of(const QObject *node) {
    return node ? node->findChild<AssetContent *>({}, Qt::FindDirectChildrenOnly) : nullptr;
}

void AssetContent::componentComplete() {
    connect(this, &AssetContent::requestChanged, this, &AssetContent::load);
    load();
}

void AssetContent::load() {
    d->building.stop();
    d->load.reset();
    d->isReady = false;
    // This may be called from a signal of one of the old objects, so they are deleted later.
    if (const std::shared_ptr<AssetScene> old = std::move(d->scene)) {
        old->root->setParentItem(nullptr);
        QTimer::singleShot(0, this, [old] {});
    }
    if (!m_source.isEmpty()) {
        QStringList descriptions;
        for (const QUrl &url : std::as_const(m_descriptions))
            descriptions << pathFor(m_host, url);
        d->load = std::make_unique<BackgroundLoad>(pathFor(m_host, m_source), descriptions);
        connect(d->load.get(), &BackgroundLoad::finished, this, &AssetContent::takeLoad);
        connect(d->load.get(), &BackgroundLoad::progressed, this,
                [this](double fraction) { setProgress(std::max(m_progress, shareOfImport * fraction)); });
    }
    m_diagnostics.clear();
    emit diagnosticsChanged();
    emit assetChanged();
    setProgress(0);
    setStatus(m_source.isEmpty() ? Null : Loading);
}

void AssetContent::takeLoad() {
    const std::shared_ptr<LoadedAsset> loaded = d->load->result();
    d->load.release()->deleteLater();
    if (!loaded->model) {
        report(loaded->diagnostics);
        return setStatus(Error);
    }
    choose(*loaded->model);
    loaded->model->commit();
    d->scene = std::make_unique<AssetScene>(loaded, *qmlEngine(this), m_modules);
    d->scene->materials.mipmaps = m_mipmaps;
    d->scene->materials.pointSize = m_pointSize;
    applySettings();
    d->building.start();
    build();
}

void AssetContent::build() {
    const double done = d->scene->draws.update(QDeadlineTimer(buildingSlice));
    if (done < 1)
        return setProgress(shareOfImport + (1 - shareOfImport) * done);
    d->building.stop();
    d->isReady = true;
    d->scene->root->setParentItem(m_host);
    edit([this](Model &model) { choose(model); });
    emit assetChanged();
    setProgress(1);
    // A handler of those may have asked for another file.
    if (d->isReady)
        setStatus(Ready);
}

void AssetContent::choose(Model &model) {
    const Asset &shown = model.asset();
    const auto indexOf = [&](const char *kind, const QStringList &names, const QString &name) {
        return name.isEmpty() ? -1 : (d->isReady ? find(kind, names, name) : int(names.indexOf(name)));
    };
    const int scene = indexOf("scene", namesOf(shown.scenes), m_scene);
    model.choose(scene < 0 ? shown.defaultScene : scene, indexOf("variant", shown.variants, m_variant),
                 model.pose().root);
}

void AssetContent::applySettings() {
    if (!d->scene)
        return;
    d->scene->draws.setShadows(m_castsShadows, m_receivesShadows);
    d->scene->fixtures.unitLength = m_unitLength;
    d->scene->fixtures.update();
}

void AssetContent::edit(const std::function<void(Model &)> &change) {
    AssetScene &scene = *d->scene;
    change(scene.model);
    scene.update();
    report(std::exchange(scene.loaded->diagnostics, {}));
}

void AssetContent::holdShaderTime(double seconds) {
    for (QObject *object : d->scene->root->children()) {
        if (object->property("timeRuns").isValid()) {
            object->setProperty("timeRuns", false);
            object->setProperty("time", seconds);
        }
    }
}

void AssetContent::report(const Diagnostics &diagnostics) {
    const size_t before = m_diagnostics.size();
    for (const Diagnostic &diagnostic : diagnostics) {
        if (std::ranges::count(m_diagnostics, diagnostic) > 0)
            continue;
        m_diagnostics.push_back(diagnostic);
        qWarning("%s", qUtf8Printable(toText(diagnostic)));
    }
    if (m_diagnostics.size() > before)
        emit diagnosticsChanged();
}

void AssetContent::setProgress(double progress) {
    if (std::exchange(m_progress, progress) != progress)
        emit progressChanged();
}

void AssetContent::setStatus(Status status) {
    if (std::exchange(m_status, status) != status)
        emit statusChanged();
}

const Model *AssetContent::model() const {
    return d->isReady ? &d->scene->model : nullptr;
}

const Asset &AssetContent::asset() const {
    static const Asset nothing;
    return d->isReady ? d->scene->model.asset() : nothing;
}

QStringList AssetContent::diagnosticTexts() const {
    QStringList texts;
    for (const Diagnostic &diagnostic : m_diagnostics)
        texts << toText(diagnostic);
    return texts;
}

QStringList AssetContent::nodeNames() const {
    return namesOf(asset().nodes);
}

QStringList AssetContent::materialNames() const {
    return namesOf(asset().materials);
}

QStringList AssetContent::cameraNames() const {
    return namesOf(asset().cameras);
}

QStringList AssetContent::animations() const {
    return namesOf(asset().animations);
}

QStringList AssetContent::scenes() const {
    return namesOf(asset().scenes);
}

QStringList AssetContent::variants() const {
    return asset().variants;
}

QVector3D AssetContent::minimum() const {
    return d->isReady && !d->scene->loaded->bounds.empty() ? toQt(d->scene->loaded->bounds.min) : QVector3D();
}

QVector3D AssetContent::maximum() const {
    return d->isReady && !d->scene->loaded->bounds.empty() ? toQt(d->scene->loaded->bounds.max) : QVector3D();
}

int AssetContent::find(const QString &kind, const QStringList &names, const QString &name) {
    const int index = int(names.indexOf(name));
    if (index < 0 && d->isReady)
        report({{Severity::Warning,
                 {asset().path},
                 QString("there is no %1 \"%2\"%3").arg(kind, name, didYouMean(name, names))}});
    return index;
}

QObject *AssetContent::node(const QString &name) {
    const int index = find("node", nodeNames(), name);
    return index < 0 ? nullptr : d->scene->node(index);
}

QObject *AssetContent::material(const QString &name) {
    const int index = find("material", materialNames(), name);
    return index < 0 ? nullptr : d->scene->materials.entry(index).passes.front();
}

QObject *AssetContent::camera(const QString &name) {
    const int index = name.isEmpty() && !asset().cameras.empty() ? 0 : find("camera", cameraNames(), name);
    return index < 0 ? nullptr : d->scene->fixtures.camera(index);
}

QVariant AssetContent::nodeNameAlong(const QVector3D &from, const QVector3D &through) const {
    if (!d->isReady || from == through)
        return {};
    const Ray ray{toGlm(from), glm::normalize(toGlm(through) - toGlm(from))};
    const std::optional<Hit> hit = pick(asset(), model()->pose(), model()->world(), ray);
    return hit ? asset().nodes[hit->node].name : QVariant();
}

} // namespace Vitrine::Quick3D
