#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace Vitrine::Viewer {

/// Enough of a file's state to tell that it was written.
struct FileStamp {
    QDateTime written;
    qint64 size = -1; ///< -1 if there is no such file.

    [[nodiscard]] static FileStamp of(const QString &path);
    bool operator==(const FileStamp &) const = default;
};

/// Reports files that were written, replaced by a rename, or made, once the writing has paused.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(QObject *parent = nullptr);

    /// A file that was watched before keeps its stamp, so that a change during a load is not missed.
    void setFiles(const QStringList &files);
    /// Takes the file as it is now, and does not report it.
    void accept(const QString &file);

signals:
    void changed(const QStringList &files);

private:
    void watch();
    void compare();

    std::map<QString, FileStamp> m_stamps;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
};

} // namespace Vitrine::Viewer
