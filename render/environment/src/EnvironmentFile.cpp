#include "EnvironmentFile.h"

#include "Prefilter.h"

#include <Vitrine/Files.h>
#include <Vitrine/ImageDecoding.h>

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace Vitrine {
namespace {

/// Raise it whenever prefilter() changes its result.
constexpr int prefilterVersion = 4;

QImage decodePanorama(const QString &path, const Bytes &content) {
    if (!content.rawArray().startsWith("#?"))
        throw InputError{{path}, "an environment must be a Radiance .hdr image, and this file is not one"};
    Image image{.place = {path}, .encoded = content};
    const Diagnostics diagnostics = decodeImage(image);
    if (image.pixels.isNull())
        throw InputError{{path}, diagnostics.back().cause};
    return image.pixels;
}

/// A cryptographic hash of a large panorama would take as long as prefiltering it.
QString cacheName(const Bytes &content) {
    return QString("%1-%2-%3.environment")
        .arg(qHashBits(content.data(), content.size()), 0, 16)
        .arg(content.size())
        .arg(prefilterVersion);
}

std::optional<Environment> readCached(const QString &path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
    return Environment::fromSerialized(Bytes(file.readAll()));
}

void writeCached(const QString &path, const Environment &environment) {
    try {
        writeFile(path, environment.serialized());
    } catch (const InputError &) {
        return;
    }
    QDir folder = QFileInfo(path).dir();
    for (const QString &name : folder.entryList({"*.environment"}, QDir::Files, QDir::Time).mid(maxCachedEnvironments))
        folder.remove(name);
}

} // namespace

QString environmentCacheFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/vitrine/environments";
}

QImage readPanorama(const QString &path) {
    return decodePanorama(path, readFile(path));
}

Environment loadEnvironment(const QString &path, const QString &cacheFolder) {
    const Bytes content = readFile(path);
    const QString cachePath = QDir(cacheFolder).filePath(cacheName(content));
    if (std::optional<Environment> cached = readCached(cachePath))
        return *std::move(cached);
    Environment environment = prefilter(Panorama(decodePanorama(path, content), prefilterHeight));
    writeCached(cachePath, environment);
    return environment;
}

} // namespace Vitrine
