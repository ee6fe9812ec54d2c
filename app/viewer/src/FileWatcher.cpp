#include "FileWatcher.h"

#include <QFileInfo>

namespace Vitrine::Viewer {

FileStamp FileStamp::of(const QString &path) {
    const QFileInfo info(path);
    return info.exists() ? FileStamp{info.lastModified(), info.size()} : FileStamp();
}

FileWatcher::FileWatcher(QObject *parent) : QObject(parent) {
    m_pause.setInterval(150);
    m_pause.setSingleShot(true);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    // Another program may keep a folder busy for ever, so folders do not put the comparison off.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_pause.isActive())
            m_pause.start();
    });
    connect(&m_pause, &QTimer::timeout, this, &FileWatcher::compare);
}

void FileWatcher::setFiles(const QStringList &files) {
    std::map<QString, FileStamp> stamps;
    for (const QString &file : files) {
        if (!file.startsWith(':'))
            stamps[file] = m_stamps.contains(file) ? m_stamps[file] : FileStamp::of(file);
    }
    m_stamps = std::move(stamps);
    watch();
    m_pause.start();
}

void FileWatcher::accept(const QString &file) {
    if (m_stamps.contains(file))
        m_stamps[file] = FileStamp::of(file);
}

void FileWatcher::watch() {
    // A watch ends with the file that it was set on, so each folder is watched too, and all are set again.
    QStringList paths;
    for (const auto &[file, stamp] : m_stamps) {
        QString existing = QFileInfo(file).absolutePath();
        while (!QFileInfo::exists(existing) && !QFileInfo(existing).isRoot())
            existing = QFileInfo(existing).absolutePath();
        paths << existing;
        if (QFileInfo::exists(file))
            paths << file;
    }
    paths.removeDuplicates();
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    if (!paths.isEmpty())
        m_watcher.addPaths(paths);
}

void FileWatcher::compare() {
    watch();
    QStringList files;
    for (auto &[file, stamp] : m_stamps) {
        if (const FileStamp now = FileStamp::of(file); std::exchange(stamp, now) != now)
            files << file;
    }
    if (!files.isEmpty())
        emit changed(files);
}

} // namespace Vitrine::Viewer
