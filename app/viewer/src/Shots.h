#pragma once

#include "Reloader.h"
#include "StoredOptions.h"

namespace Vitrine::Viewer {

/// The view's picture as options of `vitrine render`: to copy as a command, to save under a name, and to go back to.
class Shots : public Vitrine::Viewer::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Vitrine::Viewer::Reloader *reloader MEMBER m_reloader NOTIFY viewChanged REQUIRED)
    /// Of the file's saved views.
    Q_PROPERTY(QStringList names READ names NOTIFY changed)
    /// Of the file that holds them.
    Q_PROPERTY(QVariantList diagnostics READ diagnostics NOTIFY changed)

public:
    using ViewTool::ViewTool;

    /// A line for a POSIX shell.
    Q_INVOKABLE QString renderCommand() const;
    /// The members of the preset's Look, by name.
    Q_INVOKABLE static QVariantMap studioLook();

    [[nodiscard]] QStringList names() const;
    [[nodiscard]] QVariantList diagnostics() const;
    // Each of these returns what went wrong, or nothing.
    /// Replaces a view of that name.
    Q_INVOKABLE QString save(const QString &name) { return store(name, options()); }
    Q_INVOKABLE QString remove(const QString &name) { return store(name, {}); }
    /// Sets the camera and the pose, and emits lookRestored().
    Q_INVOKABLE QString restore(int index);

signals:
    void changed();
    /// With the members of a Look by name, and `measuresExposure`.
    void lookRestored(const QVariantMap &look);

private:
    void takeAsset(bool sameFile) override;
    [[nodiscard]] QStringList options() const;
    [[nodiscard]] QString store(const QString &name, const QStringList &options);

    Reloader *m_reloader = nullptr;
    std::vector<App::SavedView> m_saved;
    Diagnostics m_diagnostics;
};

} // namespace Vitrine::Viewer
