#include <Vitrine/Export.h>

#include "Output.h"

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
    const QStringList sources = asset.dependencies + QStringList{asset.path};
    std::erase_if(files, [&](const Writing::OutputFile &file) {
        const QFileInfo target(file.path);
        if (!target.exists() ||
            std::ranges::none_of(sources, [&](const QString &source) { return QFileInfo(source) == target; }))
            return false;
        if (readFile(file.path).rawArray() != file.content)
            throw InputError{{file.path},
                             "the model was read from this file, so it is not overwritten; choose another name"};
        return true;
    });
}

} // namespace

QStringList exportExtensions() {
    return {"gltf", "glb", "omesh"};
}

ExportResult exportAsset(const Asset &asset, const QString &path) {
    Export::Output output{toPath(path)};
    try {
        const QString extension = QFileInfo(output.path).suffix().toLower();
        if (!exportExtensions().contains(extension))
            throw InputError{{output.path}, "the name must end in one of ." + exportExtensions().join(", .")};
        if (extension == "omesh")
            Export::writeOmesh(asset, output);
        else
            Export::writeGltf(asset, output, extension == "glb");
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

} // namespace Vitrine
