#include "OutputFiles.h"

#include <Vitrine/Files.h>
#include <Vitrine/Parallel.h>

#include <QCoreApplication>
#include <QDir>

#include <filesystem>
#include <map>

namespace Vitrine {
namespace {

enum class Change { None, Create, Replace };

Change changeFor(const QString &path, const QByteArray &content, Overwrite overwrite) {
    const QFileInfo info(path);
    if (!info.exists())
        return info.isSymLink() ? Change::Replace : Change::Create;
    const Bytes old = readFile(path);
    if (old.rawArray() == content)
        return Change::None;
    if (overwrite == Overwrite::Nothing)
        throw InputError{{path}, "this file exists; --force replaces it"};
    if (overwrite == Overwrite::GeneratedFiles && !old.empty() &&
        !old.slice(0, 200).rawArray().contains(generatedBanner))
        throw InputError{{path}, "materialgen did not write this file; --force replaces it"};
    return Change::Replace;
}

/// The files of one folder. What it has written is taken back unless commit() is called.
class FolderWriter {
public:
    FolderWriter() = default;
    Q_DISABLE_COPY_MOVE(FolderWriter)

    ~FolderWriter() {
        for (const QString &path : std::as_const(m_written))
            QFile::remove(path);
    }

    void add(const OutputFile &file) { m_files.push_back({file}); }

    void plan(Overwrite overwrite) {
        const bool isNew = !QFileInfo::exists(folder());
        for (auto &[file, change] : m_files)
            change = isNew ? Change::Create : changeFor(file.path, file.content, overwrite);
    }

    /// A file that replaces another is written beside it.
    void write() {
        // Another thread may be making the same parent.
        if (!QDir().mkpath(folder()) && !QFileInfo(folder()).isDir())
            throw InputError{{folder()}, "cannot make this folder"};
        for (const auto &[file, change] : m_files) {
            if (change == Change::None)
                continue;
            QFile output(change == Change::Create ? file.path : draftOf(file.path));
            if (output.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
                m_written << output.fileName();
            if (!output.isOpen() || output.write(file.content) != file.content.size())
                throw InputError{{file.path}, "cannot write the file: " + output.errorString()};
        }
    }

    void commit() {
        for (const auto &[file, change] : m_files) {
            std::error_code error;
            if (change == Change::Replace)
                std::filesystem::rename(QFile(draftOf(file.path)).filesystemFileName(),
                                        QFile(file.path).filesystemFileName(), error);
            if (error)
                throw InputError{{file.path}, "cannot write the file: " + QString::fromStdString(error.message())};
        }
        m_written.clear();
    }

private:
    struct Entry {
        OutputFile file;
        Change change = Change::None;
    };

    [[nodiscard]] QString folder() const { return QFileInfo(m_files.front().file.path).path(); }
    [[nodiscard]] static QString draftOf(const QString &path) {
        return path + QString(".%1.tmp").arg(QCoreApplication::applicationPid());
    }

    std::vector<Entry> m_files;
    QStringList m_written;
};

} // namespace

// Not writeFile(): it waits for the disk after each file, which takes far longer than generating them, and it cannot
// put off replacing the first until the last is written.
void writeOutputFiles(const QString &folder, const OutputFiles &files, Overwrite overwrite) {
    const QString prefix = QDir::cleanPath(QDir(folder).filePath("x")).chopped(1);
    std::map<QString, FolderWriter> byFolder;
    for (const OutputFile &file : files)
        byFolder[file.path.left(file.path.lastIndexOf('/') + 1)].add({prefix + file.path, file.content});
    std::vector<FolderWriter *> writers;
    writers.reserve(byFolder.size());
    for (auto &[name, writer] : byFolder)
        writers.push_back(&writer);

    for (FolderWriter *writer : writers)
        writer->plan(overwrite);
    parallelFor(writers.size(), [&](size_t index) { writers[index]->write(); });
    for (FolderWriter *writer : writers)
        writer->commit();
}

} // namespace Vitrine
