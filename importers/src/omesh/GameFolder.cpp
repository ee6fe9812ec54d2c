#include "GameFolder.h"

#include "ImportContext.h"

#include <QDir>

namespace Vitrine::Omesh {

GameFolder::GameFolder(const QString &file) : m_ownFolders(foldersOf(file)) {
    // The parent comes first, as files are mostly in Assets, and the file's own folder last.
    for (const QString &own : std::as_const(m_ownFolders)) {
        QString folder = own;
        for (qsizetype above = QDir(own).absolutePath().count('/'); above > 0; --above) {
            folder += "/..";
            m_binaries << QDir::cleanPath(folder + "/Binaries");
        }
        m_binaries << QDir::cleanPath(own + "/Binaries");
    }
}

QString GameFolder::find(const QString &reference) {
    for (const QString &binaries : QStringList(m_binaries)) {
        if (QString path = findFile(binaries, reference); !path.isEmpty()) {
            if (reference.startsWith(".."))
                m_binaries = QStringList{binaries};
            return path;
        }
    }
    const QString beside = findFile(m_ownFolders.first(), reference);
    return beside.isEmpty() ? findFile(m_ownFolders.last(), reference) : beside;
}

QString GameFolder::expectedPath(const QString &reference) const {
    return QDir::cleanPath(QDir(m_binaries.first()).filePath(QString(reference).replace('\\', '/')));
}

} // namespace Vitrine::Omesh
