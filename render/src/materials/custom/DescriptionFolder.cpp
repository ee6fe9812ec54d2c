#include <Vitrine/MaterialRegistry.h>

#include <Vitrine/Files.h>
#include <Vitrine/Json.h>

#include <QDir>
#include <QResource>

#include <mutex>

namespace Vitrine {
namespace {

/// Shader graphs, schemas and other JSON may share the folder. A file that does not parse could be a description.
bool isOtherJson(const QString &file) {
    try {
        const JsonDocument document(file, readFile(file));
        const JsonValue &root = document.root();
        const JsonValue *properties = findMember(root, "properties");
        return !findMember(root, "passes") && !findMember(root, "shaders") &&
               !(findMember(root, "type") && properties && properties->IsArray());
    } catch (const InputError &) {
        return false;
    }
}

QStringList descriptionsIn(const QString &folder) {
    QStringList files;
    for (const QString &name : QDir(folder).entryList({"*.json"}, QDir::Files, QDir::Name)) {
        if (const QString file = QDir::cleanPath(folder + '/' + name); !isOtherJson(file))
            files << file;
    }
    return files;
}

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
    if (!source.exists())
        return {{{Severity::Error, {source.filePath()}, "there is no such folder of material descriptions"}}};
    const QStringList files = source.isDir() ? descriptionsIn(source.filePath()) : QStringList{source.filePath()};
    if (files.isEmpty())
        return {{{Severity::Warning, {source.filePath()}, "no .json file in this folder is a material description"}}};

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
