#pragma once

#include <Vitrine/Import.h>

#include <QDateTime>

namespace Vitrine {

/// Thrown to leave an import that was asked to stop.
struct ImportStopped {};

/// Where to look for what a file names: beside it, and if it is a symbolic link, then beside the real file.
[[nodiscard]] QStringList foldersOf(const QString &file);
/// To end a message about a name that had bytes which are not UTF-8. It is empty for any other name.
[[nodiscard]] QString notUtf8Hint(const QString &name);

/// What each importer is given. It throws InputError at a fault that it cannot go on from.
class ImportContext {
public:
    /// More are counted, and not listed.
    static constexpr size_t maxDiagnostics = 100;

    ImportContext(QString path, ImportOptions options) : m_path(std::move(path)), m_options(std::move(options)) {}

    /// The file to import.
    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] QStringList folders() const { return foldersOf(m_path); }
    /// The file's extension; for a link with none of a format that is read, that of the real file.
    [[nodiscard]] QString suffix() const;
    [[nodiscard]] const ImportOptions &options() const { return m_options; }

    /// Reads a file, and notes it as a dependency. Throws InputError.
    [[nodiscard]] Bytes read(const QString &path);
    void dependOn(const QString &path);
    /// The image that is named `reference` at `place` and lies at `path`. Its pixels are decoded after the import.
    /// If the file cannot be read, there is a warning and the image is empty.
    [[nodiscard]] Image readImage(const QString &path, const QString &reference, const Place &place);

    void report(Diagnostic diagnostic);
    void warn(const Place &place, const QString &cause) { report({Severity::Warning, place, cause}); }
    /// The import goes on, to find more faults, and fails in the end.
    void error(const Place &place, const QString &cause) { report({Severity::Error, place, cause}); }
    [[nodiscard]] bool failed() const { return m_failed; }
    /// True once further diagnostics would not be listed, so that their places need not be worked out.
    [[nodiscard]] bool saturated() const { return m_diagnostics.size() >= maxDiagnostics; }

    /// Reports how far the importer is, from 0 to 1. Throws ImportStopped if the import should stop. Thread-safe.
    void checkpoint(double fraction) const;

    /// Runs an importer, then decodes the images. Nothing is thrown.
    [[nodiscard]] ImportResult run(const std::function<Asset(ImportContext &)> &importer);

private:
    void decodeImages(Asset &asset);
    void checkUnchanged();
    void advance(double fraction) const;

    QString m_path;
    ImportOptions m_options;
    Diagnostics m_diagnostics;
    size_t m_unlisted = 0;
    bool m_failed = false;
    QStringList m_dependencies;
    std::map<QString, std::pair<qint64, QDateTime>> m_stamps; ///< Of each file, before it was read.
};

} // namespace Vitrine
