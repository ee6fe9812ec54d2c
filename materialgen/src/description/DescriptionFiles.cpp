#include <MaterialGen/DescriptionFiles.h>

#include <Vitrine/Files.h>
#include <Vitrine/Json.h>

#include <QDir>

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

} // namespace

QStringList findDescriptions(const QString &path, Diagnostics &diagnostics) {
    const QFileInfo source(path);
    if (!source.exists()) {
        diagnostics.push_back({Severity::Error, {path}, "there is no such folder of material descriptions"});
        return {};
    }
    if (!source.isDir())
        return {path};
    QStringList files;
    for (const QString &name : QDir(path).entryList({"*.json"}, QDir::Files, QDir::Name)) {
        if (const QString file = QDir::cleanPath(path + '/' + name); !isOtherJson(file))
            files << file;
    }
    if (files.isEmpty())
        diagnostics.push_back({Severity::Warning, {path}, "no .json file in this folder is a material description"});
    return files;
}

} // namespace Vitrine
