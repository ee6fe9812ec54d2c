#include "OutputFiles.h"

#include <Vitrine/Diagnostic.h>

#include <QDir>
#include <QSaveFile>
#include <QUrl>

#include <list>

namespace Vitrine::Writing {

void writeTogether(const std::vector<OutputFile> &files) {
    const auto fail = [](const QSaveFile &file) {
        throw InputError{{file.fileName()}, "cannot write the file: " + file.errorString()};
    };
    std::list<QSaveFile> pending;
    for (const auto &[path, content] : files) {
        QDir().mkpath(QFileInfo(path).path());
        QSaveFile &file = pending.emplace_back(path);
        if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush())
            fail(file);
    }
    for (QSaveFile &file : pending) {
        if (!file.commit())
            fail(file);
    }
}

QString pathFromBinaries(const QString &from, const QString &file) {
    const QString ownFolder = QDir::cleanPath(QFileInfo(from).absolutePath());
    QString besideBinaries = ownFolder;
    for (QFileInfo folder(ownFolder); !folder.isRoot(); folder.setFile(folder.path())) {
        if (folder.fileName().compare("Assets", Qt::CaseInsensitive) == 0 ||
            QFileInfo(folder.path() + "/Binaries").isDir()) {
            besideBinaries = folder.filePath();
            break;
        }
    }
    return QDir(QDir::cleanPath(besideBinaries + "/../Binaries")).relativeFilePath(QFileInfo(file).absoluteFilePath());
}

QString relativeUri(const QString &from, const QString &file) {
    return QUrl::toPercentEncoding(QFileInfo(from).absoluteDir().relativeFilePath(QFileInfo(file).absoluteFilePath()),
                                   "/");
}

} // namespace Vitrine::Writing
