#include "Uri.h"

#include <QDir>

namespace Vitrine::Gltf {
namespace {

Resource readDataUri(const QByteArray &uri) {
    const qsizetype comma = uri.indexOf(',');
    if (comma < 0)
        return {{}, {}, "the data URI has no comma before its data"};
    QByteArray data = uri.mid(comma + 1);
    if (data.contains('%'))
        data = QByteArray::fromPercentEncoding(data);
    if (!uri.left(comma).toLower().endsWith(";base64"))
        return {{}, Bytes(std::move(data))};
    auto decoded = QByteArray::fromBase64Encoding(std::move(data), QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        return {{}, {}, "the data URI is not valid base64"};
    return {{}, Bytes(std::move(*decoded))};
}

} // namespace

Resource readUri(ImportContext &context, const Field &uri) {
    const QByteArray text = QByteArray::fromRawData(uri.text().data(), qsizetype(uri.text().size()));
    if (text.left(5).toLower() == "data:")
        return readDataUri(text);

    const QString written = uri.string();
    const bool isLocalUrl = written.startsWith("file:") || written.startsWith("qrc:");
    if (!isLocalUrl && (written.contains("://") || written.startsWith("//")))
        return {{}, {}, QString("\"%1\" is not a local file, and nothing is fetched from a network").arg(written)};

    // Some exporters do not encode their names, so one with a percent sign may be meant as it is written.
    const QString decoded = isLocalUrl ? toPath(written) : QUrl::fromPercentEncoding(text);
    const QStringList folders = context.folders();
    QString path;
    for (const QString &folder : folders) {
        for (const QString &name : {decoded, written})
            path = path.isEmpty() ? findFile(folder, name) : path;
    }
    if (path.isEmpty()) {
        path = QDir::cleanPath(QDir(folders.first()).filePath(decoded));
        context.dependOn(path);
        return {path, {}, QString("there is no file \"%1\"").arg(decoded) + notUtf8Hint(decoded)};
    }
    try {
        return {path, context.read(path)};
    } catch (const InputError &failure) {
        return {path, {}, QString("\"%1\": %2").arg(decoded, failure.cause)};
    }
}

} // namespace Vitrine::Gltf
