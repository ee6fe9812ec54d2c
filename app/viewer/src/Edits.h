#pragma once

#include "Field.h"
#include "MissingImages.h"
#include "ViewTool.h"

#include <Vitrine/MaterialSave.h>

#include <QUndoStack>

namespace Vitrine::Viewer {

/// The changes to the view's materials, with undo and saving. They are kept field by field, so that they survive a
/// reload that brings a new shader or texture.
class Edits : public Vitrine::Viewer::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool modified READ modified NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(bool canSave READ canSave NOTIFY changed)
    /// The names of the images that materials show and that cannot be read.
    Q_PROPERTY(QStringList missingImages READ missingImages NOTIFY changed)

public:
    explicit Edits(QObject *parent = nullptr);
    ~Edits() override;

    [[nodiscard]] Setting get(const Field &field) const;
    /// As the file had it.
    [[nodiscard]] Setting original(const Field &field) const;
    /// Changes of one field are undone together, until endGesture().
    void set(const Field &field, const Setting &setting);
    /// The same for several, which are undone in one step.
    void set(const std::map<Field, Setting> &settings);
    /// For a missing image, the file takes its place everywhere, and other missing ones are looked for beside it.
    /// Throws InputError if the image cannot be read.
    void setImage(const Field &field, const QString &path);
    /// Looks for each missing image in the folder and below it, by name. Returns how many were found.
    Q_INVOKABLE int relinkFrom(const QUrl &folder);
    [[nodiscard]] QStringList missingImages() const;
    Q_INVOKABLE void endGesture() { ++m_gesture; }

    [[nodiscard]] bool modified() const { return !m_history.isClean(); }
    [[nodiscard]] bool canUndo() const { return m_history.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_history.canRedo(); }
    Q_INVOKABLE void undo() { m_history.undo(); }
    Q_INVOKABLE void redo() { m_history.redo(); }
    /// Shows the materials as they were read, and forgets the history.
    Q_INVOKABLE void discard();

    /// Whether the file's format can be written.
    [[nodiscard]] bool canSave() const;
    /// The materials' files that another program has written since they were read or saved.
    Q_INVOKABLE QStringList changedOnDisk() const { return m_saver.changedOnDisk(); }
    /// Returns the errors and warnings, as text. After an error the edits are still `modified`.
    Q_INVOKABLE QString save();
    /// The image files that edits have brought in.
    [[nodiscard]] QStringList imageFiles() const;
    /// With the edits made, and without the textures that they have left unused.
    [[nodiscard]] Asset editedAsset() const;

signals:
    void changed();
    void saved(const QStringList &files);

private:
    class Change;

    void takeAsset(bool sameFile) override;
    [[nodiscard]] const Image &image(const QString &path);
    [[nodiscard]] MaterialEdits edited() const;
    /// The slots that still show each missing image of the file.
    [[nodiscard]] std::map<int, std::vector<Field>> missingSlots() const;
    /// What relinks the missing images that have a file of their name there.
    [[nodiscard]] std::map<Field, Setting> relinksIn(const FolderIndex &files);
    /// Has the view read the file again with those of leftOutImages() that are there. Returns how many are.
    int importLeftOut(const FolderIndex &files);
    [[nodiscard]] bool isRelinked(const Field &field) const;
    void addTextures(Asset &shown, MaterialEdits &edits);
    void apply();

    std::shared_ptr<const Asset> m_original = std::make_shared<Asset>();
    std::map<Field, Setting> m_settings;
    std::map<QString, Image> m_images;
    std::vector<TextureFile> m_shownFiles;
    std::vector<TextureWrap> m_shownWraps;
    MaterialSaver m_saver;
    QUndoStack m_history;
    int m_gesture = 0;
    bool m_isApplying = false;
};

} // namespace Vitrine::Viewer
