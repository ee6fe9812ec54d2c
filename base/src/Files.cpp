#include <Vitrine/Files.h>

#include <Base/Writing.h>
#include <Vitrine/LargeMemory.h>

#include <QDir>
#include <QFileInfo>
#include <QStringDecoder>

#include <algorithm>

namespace Vitrine {
namespace {

QString findIgnoringCase(const QString &path) {
    if (QFileInfo::exists(path))
        return path;
    const QFileInfo info(path);
    if (info.path() == path)
        return {};
    const QString folder = findIgnoringCase(info.path());
    if (folder.isEmpty())
        return {};
    const QDir dir(folder);
    for (const QString &entry : dir.entryList(QDir::AllEntries | QDir::Hidden, QDir::Name)) {
        if (entry.normalized(QString::NormalizationForm_C)
                .compare(info.fileName().normalized(QString::NormalizationForm_C), Qt::CaseInsensitive) == 0)
            return QDir::cleanPath(dir.filePath(entry));
    }
    return {};
}

} // namespace

QString toPath(const QUrl &url) {
    if (url.scheme() == "qrc")
        return ':' + url.path();
    if (url.isLocalFile())
        return url.toLocalFile();
    return url.isRelative() ? url.path() : url.toString();
}

QString toPath(const QString &pathOrUrl) {
    return pathOrUrl.startsWith("qrc:") || pathOrUrl.startsWith("file:") ? toPath(QUrl(pathOrUrl)) : pathOrUrl;
}

QUrl toUrl(const QString &path) {
    if (!path.startsWith(':'))
        return QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath());
    QUrl url;
    url.setScheme("qrc");
    url.setPath(path.mid(1));
    return url;
}

QString findFile(const QString &folder, const QString &reference) {
    if (reference.isEmpty() || reference.contains(QChar::Null))
        return {};
    QString path = QDir(folder).filePath(toPath(reference).replace('\\', '/'));
    const QString clean = findIgnoringCase(QDir::cleanPath(path));
    // Through a symbolic link, ".." leads somewhere else than the cleaned path says.
    if (QFileInfo(path).isFile() && QFileInfo(path) != QFileInfo(clean))
        return path;
    return QFileInfo(clean).isFile() ? clean : QString();
}

Bytes readFile(const QString &path, FileAccess access) {
    const QFileInfo info(path);
    if (!info.exists())
        throw InputError{{path}, path.contains("://") ? "only local files and qrc: URLs are read" : "no such file"};
    if (!info.isFile())
        throw InputError{{path}, info.isDir() ? "this is a folder, not a file" : "this is not a regular file"};
    if (info.size() > maxFileSize)
        throw InputError{{path}, QString("the file is larger than the limit of %1 GiB").arg(maxFileSize >> 30)};

    const auto file = std::make_shared<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        throw InputError{{path}, "cannot read the file: " + file->errorString()};
    if (access == FileAccess::Map && !path.startsWith(':')) {
        const qint64 size = file->size();
        if (const uchar *mapped = file->map(0, size))
            return {reinterpret_cast<const char *>(mapped), size_t(size), file};
    }
    QByteArray content(file->size(), Qt::Uninitialized);
    willFill(content.data(), size_t(content.size()));
    content.truncate(file->read(content.data(), content.size()));
    if (file->error() != QFile::NoError)
        throw InputError{{path}, "cannot read the file: " + file->errorString()};
    return Bytes(std::move(content));
}

Bytes toUtf8(const Bytes &text) {
    const auto encoding = QStringConverter::encodingForData(text.rawArray());
    return encoding ? Bytes(QString(QStringDecoder(*encoding).decode(text.rawArray())).toUtf8()) : text;
}

Place placeInText(const QString &file, const Bytes &text, size_t offset) {
    const std::string_view all(text.data(), text.size());
    const std::string_view before = all.substr(0, offset);
    Place place{file, 1, 1};
    size_t lineStart = 0;
    for (const char lineEnd : {'\n', '\r'}) {
        for (size_t at = before.find(lineEnd); at != std::string_view::npos; at = before.find(lineEnd, at + 1)) {
            if (all.substr(at, 2) == "\r\n")
                continue;
            ++place.line;
            lineStart = std::max(lineStart, at + 1);
        }
    }
    for (const char byte : before.substr(lineStart))
        place.column += int((byte & 0xC0) != 0x80);
    return place;
}

void writeFile(const QString &path, const QByteArray &content) {
    Writing::writeTogether({{path, content}});
}

} // namespace Vitrine
