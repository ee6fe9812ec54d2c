#include <Vitrine/Export.h>

#include "Output.h"

#include <Asset/Usage.h>
#include <Vitrine/Files.h>

#include <QFileInfo>

namespace Vitrine {

QString Export::Output::addBeside(const QString &ending, QByteArray content) {
    files.push_back({path.chopped(QFileInfo(path).suffix().size() + 1) + ending, std::move(content)});
    return files.back().path;
}

void Export::Output::warn(const QString &cause) {
    const Diagnostic warning{Severity::Warning, {path}, cause};
    if (std::ranges::find(warnings, warning) == warnings.end())
        warnings.push_back(warning);
}

namespace {

/// Leaves out a source file that already has the right content, and refuses to change any other.
void spareSources(const Asset &asset, std::vector<Writing::OutputFile> &files) {
    const QStringList sources = sourceFilesOf(asset);
    std::erase_if(files, [&](const Writing::OutputFile &file) {
        if (Writing::isAmong(file.path, sources) && readFile(file.path).rawArray() == file.content)
            return true;
        Writing::refuseToOverwrite(file.path, sources);
        return false;
    });
}

ExportResult exportWith(const Asset &asset, const QString &path, const Packing *packing) {
    Export::Output output{toPath(path)};
    try {
        const QString extension = QFileInfo(output.path).suffix().toLower();
        if (!exportExtensions().contains(extension))
            throw InputError{{output.path}, "the name must end in one of ." + exportExtensions().join(", .")};
        if (extension == "omesh")
            Export::writeOmesh(asset, output);
        else
            Export::writeGltf(asset, output, extension == "glb", packing);
        spareSources(asset, output.files);
        Writing::writeTogether(output.files);
    } catch (const InputError &failure) {
        return {{}, {failure.diagnostic()}};
    } catch (const std::bad_alloc &) {
        return {{}, {{Severity::Error, {output.path}, "there is not enough memory to write the file"}}};
    }
    ExportResult result{{}, output.warnings};
    for (const Writing::OutputFile &file : output.files)
        result.files << file.path;
    return result;
}

} // namespace

QStringList exportExtensions() {
    return {"gltf", "glb", "omesh"};
}

ExportResult exportAsset(const Asset &asset, const QString &path) {
    return exportWith(asset, path, nullptr);
}

ExportResult exportPacked(const Asset &asset, const QString &path, const Packing &packing) {
    return exportWith(asset, path, &packing);
}

} // namespace Vitrine
