#include "Scratch.h"

#include <Vitrine/Files.h>

#include <QBuffer>
#include <QFileInfo>

namespace Vitrine::Test {

QString Scratch::path(const QString &name) const {
    return name.isEmpty() ? m_folder.path() : m_folder.filePath(name);
}

QString Scratch::write(const QString &name, const QByteArray &content) const {
    writeFile(path(name), content);
    return path(name);
}

QString Scratch::write(const QString &name, const QImage &image) const {
    QBuffer buffer;
    image.save(&buffer, qPrintable(QFileInfo(name).suffix()));
    return write(name, buffer.data());
}

QString Scratch::relative(QString text) const {
    return text.remove(m_folder.path() + '/');
}

} // namespace Vitrine::Test
