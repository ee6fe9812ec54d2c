#include <Vitrine/MaterialRegistry.h>

#include <MaterialGen/DescriptionFiles.h>
#include <Vitrine/Files.h>

#include <QDir>
#include <QResource>

#include <mutex>

namespace Vitrine {
namespace {

/// Descriptions name their graphs by `qrc:` URLs, which a program that did not compile them in gets from here.
void mountResources(const QDir &folder, Diagnostics &diagnostics) {
    static std::mutex mutex;
    static QStringList mounted;
    const std::scoped_lock lock(mutex);
    for (const QFileInfo &file : folder.entryInfoList({"*.rcc"}, QDir::Files)) {
        if (mounted.contains(file.absoluteFilePath()))
            continue;
        if (QResource::registerResource(file.absoluteFilePath()))
            mounted << file.absoluteFilePath();
        else
            diagnostics.push_back({Severity::Warning, {file.filePath()}, "this is not a file that rcc --binary wrote"});
    }
}

} // namespace

LoadedMaterials loadMaterialDescriptions(const QString &path, ShaderChecks checks) {
    LoadedMaterials loaded;
    const QFileInfo source(toPath(path));
    const QStringList files = findDescriptions(source.filePath(), loaded.diagnostics);
    if (files.isEmpty())
        return loaded;
    mountResources(source.isDir() ? QDir(source.filePath()) : source.dir(), loaded.diagnostics);

    QHash<QString, QString> fileOfType;
    for (const QString &file : files) {
        MaterialDescriptionResult result = readMaterialDescription(file, checks);
        std::ranges::move(result.diagnostics, std::back_inserter(loaded.diagnostics));
        loaded.files << result.files;
        if (!result.description || result.description->kind == MaterialDescription::Kind::Effect)
            continue;
        const QString &type = result.description->type;
        if (fileOfType.contains(type)) {
            loaded.diagnostics.push_back(
                {Severity::Error, result.description->place,
                 QString("the type \"%1\" is already defined in %2").arg(type, fileOfType[type])});
            continue;
        }
        fileOfType[type] = file;
        loaded.types << type;
        registerMaterialType(type, MaterialType::fromDescription(*result.description));
    }
    loaded.files.removeDuplicates();
    return loaded;
}

} // namespace Vitrine
