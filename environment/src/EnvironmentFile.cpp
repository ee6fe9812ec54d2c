#include "EnvironmentFile.h"

#include "Prefilter.h"
#include "TextureFile.h"

#include <Asset/ImageKinds.h>
#include <Vitrine/Files.h>
#include <Vitrine/ImageDecoding.h>

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace Vitrine {
namespace {

/// Raise it whenever prefilter() changes its result.
constexpr int prefilterVersion = 4;

QImage panoramaOfCube(const QString &path, const TextureFile &cube) {
    if (cube.faces != cubeFaces)
        throw InputError{{path}, "a .dds or .ktx environment must be a cube map, and this file has one image"};
    if (cube.format.texelSize() == 0)
        throw InputError{{path}, "an environment cannot be compressed; save it with 16- or 32-bit floats"};
    const int side = cube.size.x;
    const Panorama directions(std::clamp(2 * side, 64, 2048));
    QImage image(directions.width(), directions.height(), QImage::Format_RGBA32FPx4);
    for (int y = 0; y < image.height(); ++y) {
        auto *row = reinterpret_cast<glm::vec4 *>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const CubePoint point = CubePoint::towards(directions.direction(x, y));
            const glm::vec2 place = point.position * float(side) - 0.5F;
            const glm::vec2 share = glm::fract(place);
            const auto texel = [&](int right, int down) {
                return cube.texel(point.face,
                                  glm::clamp(glm::ivec2(glm::floor(place)) + glm::ivec2(right, down), 0, side - 1));
            };
            row[x] = {glm::mix(glm::mix(texel(0, 0), texel(1, 0), share.x), glm::mix(texel(0, 1), texel(1, 1), share.x),
                               share.y),
                      1};
        }
    }
    return image;
}

QImage decodePanorama(const QString &path, const Bytes &content) {
    if (TextureFile::isOne(content))
        return panoramaOfCube(path, TextureFile::read(path, content));
    if (const ImageKind kind = imageKindOf(content); kind != ImageKind::Radiance && kind != ImageKind::OpenExr)
        throw InputError{
            {path},
            "an environment must be an .hdr or .exr panorama or a .dds or .ktx cube map, and this file is neither"};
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

Environment withIrradiance(Environment environment, const QString &path) {
    constexpr int level = specularLayout.levels - 1;
    constexpr int side = specularLayout.size >> level;
    const Panorama irradiance(readPanorama(path), 4 * side);
    QByteArray texels(environment.specular.texels.data(), qsizetype(specularLayout.offset(level)));
    for (int index = 0; index < cubeFaces * side * side; ++index) {
        const CubePoint point = CubePoint::ofTexel(index / (side * side), {index % side, index / side % side}, side);
        const uint32_t packed = packRadiance(irradiance.radiance(point.direction()));
        texels.append(reinterpret_cast<const char *>(&packed), sizeof packed);
    }
    environment.specular.texels = Bytes(texels);
    return environment;
}

} // namespace Vitrine
