#include <Importers/ModelFiles.h>

#include "archive/ZipFile.h"

#include <QDirIterator>

namespace Vitrine {
namespace {

constexpr int mostFolderEntries = 200'000;

QStringList modelExtensions() {
    QStringList extensions;
    for (const FileFormat &format : importFormats())
        extensions << format.extensions;
    extensions.removeIf([](const QString &one) { return one == "zip" || one == "omat" || one == "xml"; });
    return extensions;
}

QStringList modelsInFolder(const QString &folder) {
    const QStringList extensions = modelExtensions();
    QStringList found;
    QDirIterator entry(folder, QDir::Files, QDirIterator::Subdirectories);
    for (int count = 0; entry.hasNext(); ++count) {
        if (count == mostFolderEntries)
            throw InputError{{folder}, QString("the folder holds more than the limit of %1 files").arg(count)};
        if (const QString path = entry.next(); extensions.contains(entry.fileInfo().suffix().toLower()))
            found << path;
    }
    if (found.isEmpty())
        throw InputError{{folder}, "the folder holds no model"};
    found.sort();
    return found;
}

} // namespace

QStringList withFoldersListed(const QStringList &paths) {
    QStringList files;
    for (const QString &path : paths)
        files << (QFileInfo(path).isDir() ? modelsInFolder(path) : QStringList(path));
    return files;
}

QStringList modelsInArchive(const QString &path) {
    QStringList models;
    if (!path.endsWith(".zip", Qt::CaseInsensitive))
        return models;
    const QStringList extensions = modelExtensions();
    try {
        const ImportContext context(path, {});
        const ZipFile zip(context, path, readFile(path, FileAccess::Map));
        for (const ZipFile::Entry &entry : zip.entries()) {
            const QFileInfo name(entry.name);
            if (extensions.contains(name.suffix().toLower()) && !name.fileName().startsWith('.'))
                models << zip.pathOf(entry);
        }
    } catch (const InputError &) {
        return {};
    }
    models.sort();
    return models;
}

QStringList withoutSharedFolder(QStringList paths) {
    QString shared = paths.value(0);
    for (const QString &path : std::as_const(paths))
        shared.truncate(std::ranges::mismatch(shared, path).in1 - shared.begin());
    for (QString &path : paths)
        path.remove(0, shared.lastIndexOf('/') + 1);
    return paths;
}

} // namespace Vitrine
