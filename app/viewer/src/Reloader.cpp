#include "Reloader.h"

#include <Vitrine/AssetLoad.h>
#include <Vitrine/MaterialRegistry.h>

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
}

void Reloader::watch() {
    m_watcher.setFiles(view()->files() + m_materialFiles + m_edits->imageFiles());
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
    return toVariantList(m_diagnostics);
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
        std::ranges::copy(loaded.diagnostics, std::back_inserter(m_diagnostics));
    }
    emit diagnosticsChanged();
    view()->reload();
}

} // namespace Vitrine::Viewer
