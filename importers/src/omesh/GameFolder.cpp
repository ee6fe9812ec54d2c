#include "GameFolder.h"

#include <Vitrine/Files.h>

#include <QDir>
#include <QFileInfo>

namespace Vitrine::Omesh {

GameFolder::GameFolder(const QString &file) : m_ownFolder(QFileInfo(file).path()) {
    // The parent comes first, as files are mostly in Assets, and the file's own folder last.
    QString folder = m_ownFolder;
    for (qsizetype above = QFileInfo(file).absolutePath().count('/'); above > 0; --above) {
        folder += "/..";
        m_binaries << QDir::cleanPath(folder + "/Binaries");
    }
    m_binaries << QDir::cleanPath(m_ownFolder + "/Binaries");
}

QString GameFolder::find(const QString &reference) {
    for (const QString &binaries : QStringList(m_binaries)) {
        if (QString path = findFile(binaries, reference); !path.isEmpty()) {
            if (reference.startsWith(".."))
                m_binaries = QStringList{binaries};
            return path;
        }
    }
    return findFile(m_ownFolder, reference);
}

QString GameFolder::expectedPath(const QString &reference) const {
    return QDir::cleanPath(QDir(m_binaries.first()).filePath(QString(reference).replace('\\', '/')));
}

} // namespace Vitrine::Omesh
