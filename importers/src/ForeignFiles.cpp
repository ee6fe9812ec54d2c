#include "ForeignFiles.h"

#include <QDir>

namespace Vitrine {
namespace {

QString unquoted(const QString &reference) {
    QString path = reference.trimmed().replace('\\', '/');
    return path.size() > 1 && path.startsWith('"') && path.endsWith('"') ? path.mid(1, path.size() - 2) : path;
}

QStringList candidatesFor(const QString &path) {
    constexpr qsizetype mostFolders = 6;
    QStringList candidates{path};
    const QStringList parts = path.split('/', Qt::SkipEmptyParts);
    for (qsizetype count = std::min(parts.size(), mostFolders + 1); count > 0; --count)
        candidates << parts.last(count).join('/');
    for (const char *folder : {"textures/", "texture/", "tex/", "maps/", "images/", "../textures/"})
        candidates << folder + path.section('/', -1);
    return candidates;
}

} // namespace

QString findForeignFile(const QStringList &folders, const QString &reference) {
    const QString path = unquoted(reference);
    QStringList candidates = candidatesFor(path) + candidatesFor(QUrl::fromPercentEncoding(path.toUtf8()));
    candidates.removeDuplicates();
    for (const QString &candidate : candidates) {
        for (const QString &folder : folders) {
            if (QString found = findFile(folder, candidate); !found.isEmpty())
                return found;
        }
    }
    return {};
}

Image readForeignImage(ImportContext &context, const QStringList &folders, const QString &reference) {
    QString path = findForeignFile(folders, reference);
    if (path.isEmpty())
        path = findForeignFile(context.options().textureFolders, reference);
    const QString name = unquoted(reference).section('/', -1);
    if (path.isEmpty())
        path = QDir::cleanPath(folders.first() + '/' + name);
    Image image = context.readImage(path, reference, {context.path()});
    image.name = name;
    return image;
}

} // namespace Vitrine
