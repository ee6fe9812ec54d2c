#include "OutputFiles.h"

#include <QDir>
#include <QStringEncoder>
#include <QUrl>

namespace Vitrine::Writing {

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

QByteArray encodedLike(const QByteArray &start, const QByteArray &text) {
    const auto encoding = QStringConverter::encodingForData(start);
    if (!encoding)
        return text;
    return QStringEncoder(*encoding, QStringConverter::Flag::WriteBom).encode(QString::fromUtf8(text));
}

} // namespace Vitrine::Writing
