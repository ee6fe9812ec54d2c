#include "PictureFiles.h"

#include "CommandLine.h"

#include <Vitrine/Files.h>

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>

namespace Vitrine::App {
namespace {

/// Light compression: five times as fast to write as the default, and a third larger.
constexpr int pngQuality = 80;
constexpr int lossyQuality = 95;

QByteArray formatOf(const QString &path) {
    return QFileInfo(path).suffix().toLower().toUtf8();
}

} // namespace

bool isPictureFormat(const QByteArray &format) {
    return format == "png" || QImageWriter::supportedImageFormats().contains(format);
}

void checkPicturePath(const QString &path) {
    if (!isPictureFormat(formatOf(path)))
        throw UsageError{QString("\"%1\" does not end in .png, .jpg or another image type").arg(path)};
}

void savePicture(const QImage &picture, const QString &path, const QByteArray &format) {
    QBuffer buffer;
    QImageWriter writer(&buffer, format.isEmpty() ? formatOf(path) : format);
    writer.setQuality(writer.format() == "png" ? pngQuality : lossyQuality);
    if (!writer.write(picture))
        throw InputError{{path}, "cannot encode the picture: " + writer.errorString()};
    writeFile(path, buffer.data());
}

} // namespace Vitrine::App
