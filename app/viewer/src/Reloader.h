#pragma once

#include "Edits.h"
#include "FileWatcher.h"

#include <Vitrine/MaterialRegistry.h>

namespace Vitrine::Viewer {

/// Keeps the view in step with its files and with the descriptions of materials and effects.
class Reloader : public Vitrine::Viewer::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Vitrine::Viewer::Edits *edits READ edits WRITE setEdits NOTIFY viewChanged REQUIRED)
    Q_PROPERTY(bool automatic MEMBER m_automatic NOTIFY automaticChanged)
    Q_PROPERTY(bool heldBack READ heldBack NOTIFY heldBackChanged)
    Q_PROPERTY(QVariantList diagnostics READ diagnostics NOTIFY diagnosticsChanged)

public:
    explicit Reloader(QObject *parent = nullptr);

    [[nodiscard]] Edits *edits() const { return m_edits; }
    void setEdits(Edits *edits);

    /// Whether a reload waits because the file has changed under unsaved edits.
    [[nodiscard]] bool heldBack() const { return m_heldBack; }
    /// What `--materials` needs to draw the view's materials: the folders, and descriptions that were found beside
    /// models.
    [[nodiscard]] QStringList materialSources() const;
    /// Of the descriptions.
    [[nodiscard]] QVariantList diagnostics() const;

    /// Loads the descriptions of a folder, and of those that were added before.
    Q_INVOKABLE void addMaterials(const QString &folder);
    /// Loads those beside a model, for types that no folder has.
    Q_INVOKABLE void lookBeside(const QUrl &model);
    /// Reads the descriptions and the file again.
    Q_INVOKABLE void reload();

signals:
    void automaticChanged();
    void heldBackChanged();
    void diagnosticsChanged();

private:
    struct Nearby {
        QString file;
        LoadedMaterials loaded;
    };

    /// Of the descriptions beside models, those that the view's materials use.
    [[nodiscard]] std::vector<Nearby> usedNearby() const;
    void attach() override;
    void takeAsset(bool sameFile) override;
    void watch();
    void watchEffects();
    void reloadUnlessEdited();
    void setHeldBack(bool heldBack);

    Edits *m_edits = nullptr;
    FileWatcher m_watcher;
    FileWatcher m_effectWatcher; ///< The view reads an effect again by itself, when it next draws.
    QStringList m_effects;
    QStringList m_materialFolders;
    QStringList m_materialFiles;
    QStringList m_watchedSources;
    QStringList m_givenTypes = materialTypeNames();
    std::map<QString, Nearby> m_nearby; ///< By type.
    Diagnostics m_diagnostics;
    bool m_automatic = true;
    bool m_heldBack = false;
    bool m_isDue = false; ///< A file changed during a load.
};

} // namespace Vitrine::Viewer
