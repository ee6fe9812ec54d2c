#include "Reloader.h"

#include "NearbyDescriptions.h"

#include <Vitrine/AssetLoad.h>

namespace Vitrine::Viewer {

Reloader::Reloader(QObject *parent) : ViewTool(parent) {
    connect(&m_watcher, &FileWatcher::changed, this, [this] {
        if (m_automatic)
            reloadUnlessEdited();
    });
    connect(&m_effectWatcher, &FileWatcher::changed, this, [this] {
        watchEffects();
        view()->requestFrame();
    });
}

void Reloader::setEdits(Edits *edits) {
    m_edits = edits;
    connect(edits, &Edits::saved, this, [this](const QStringList &files) {
        for (const QString &file : files)
            m_watcher.accept(file);
    });
    connect(edits, &Edits::changed, this, [this] {
        if (const QStringList sources = materialSources(); std::exchange(m_watchedSources, sources) != sources)
            watch();
        if (m_heldBack && !m_edits->modified())
            QMetaObject::invokeMethod(this, &Reloader::reloadUnlessEdited, Qt::QueuedConnection);
    });
}

void Reloader::attach() {
    connect(view(), &AssetView::diagnosticsChanged, this, &Reloader::watch);
    connect(view(), &AssetView::lookChanged, this, [this] {
        if (const QStringList effects = view()->look().effects; std::exchange(m_effects, effects) != effects)
            watchEffects();
    });
    connect(view(), &AssetView::sourceChanged, this, [this] { m_isDue = false; });
    connect(view(), &AssetView::statusChanged, this, [this] {
        if (view()->status() != AssetView::Loading && std::exchange(m_isDue, false))
            QMetaObject::invokeMethod(this, &Reloader::reloadUnlessEdited, Qt::QueuedConnection);
    });
}

void Reloader::takeAsset(bool sameFile) {
    if (!sameFile)
        setHeldBack(false);
    emit diagnosticsChanged();
}

void Reloader::watch() {
    QStringList files = view()->files() + m_materialFiles + m_edits->imageFiles();
    for (const Nearby &nearby : usedNearby())
        files += nearby.loaded.files;
    m_watcher.setFiles(files);
}

void Reloader::watchEffects() {
    QStringList files;
    for (const QString &effect : std::as_const(m_effects))
        files += readMaterialDescription(effect, ShaderChecks::None).files;
    m_effectWatcher.setFiles(files);
}

void Reloader::reloadUnlessEdited() {
    if (view()->status() == AssetView::Loading)
        m_isDue = true;
    else if (m_edits->modified() && !m_edits->changedOnDisk().isEmpty())
        setHeldBack(true);
    else
        reload();
}

void Reloader::setHeldBack(bool heldBack) {
    if (std::exchange(m_heldBack, heldBack) != heldBack)
        emit heldBackChanged();
}

QVariantList Reloader::diagnostics() const {
    QVariantList all = toVariantList(m_diagnostics);
    for (const Nearby &nearby : usedNearby())
        all += toVariantList(nearby.loaded.diagnostics);
    return all;
}

std::vector<Reloader::Nearby> Reloader::usedNearby() const {
    std::vector<Nearby> used;
    for (const auto &[type, nearby] : m_nearby) {
        if (view() && !m_givenTypes.contains(type) &&
            std::ranges::count(view()->restPose().materials, type, customTypeOf) > 0)
            used.push_back(nearby);
    }
    return used;
}

QStringList Reloader::materialSources() const {
    QStringList sources = m_materialFolders;
    for (const Nearby &nearby : usedNearby())
        sources << nearby.file;
    return sources;
}

void Reloader::lookBeside(const QUrl &model) {
    const QMap<QString, QString> files = App::descriptionsBeside(toPath(model));
    for (const auto &[type, file] : files.asKeyValueRange()) {
        if (!m_givenTypes.contains(type))
            m_nearby[type] = {file, loadMaterialDescriptions(file)};
    }
}

void Reloader::addMaterials(const QString &folder) {
    if (!m_materialFolders.contains(folder))
        m_materialFolders << folder;
    reloadUnlessEdited();
}

void Reloader::reload() {
    setHeldBack(false);
    m_materialFiles.clear();
    m_diagnostics.clear();
    for (const QString &folder : m_materialFolders) {
        const LoadedMaterials loaded = loadMaterialDescriptions(folder);
        m_materialFiles += loaded.files;
        m_givenTypes += loaded.types;
        std::ranges::copy(loaded.diagnostics, std::back_inserter(m_diagnostics));
    }
    m_givenTypes.removeDuplicates();
    for (const auto &[type, file] : App::descriptionsBeside(toPath(view()->source())).toStdMap())
        m_nearby.try_emplace(type, Nearby{file});
    for (auto &[type, nearby] : m_nearby) {
        if (!m_givenTypes.contains(type))
            nearby.loaded = loadMaterialDescriptions(nearby.file);
    }
    emit diagnosticsChanged();
    view()->reload();
}

} // namespace Vitrine::Viewer
