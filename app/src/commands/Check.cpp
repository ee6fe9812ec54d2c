#include "Commands.h"
#include "JsonOutput.h"
#include "Materials.h"

#include <Importers/DrawnContent.h>
#include <Vitrine/Import.h>
#include <Vitrine/MaterialRegistry.h>
#include <Vitrine/ShaderCheck.h>

namespace Vitrine::App {
namespace {

Diagnostics check(const QString &file) {
    ImportResult result = importAsset(file);
    if (result.asset) {
        for (const Diagnostics &found : {checkShaders(*result.asset), checkCustomMaterials(*result.asset)})
            result.diagnostics.insert(result.diagnostics.end(), found.begin(), found.end());
        // A file of clips is for another file's model.
        const bool hasOnlyClips = result.asset->meshes.empty() && !result.asset->animations.empty();
        const bool showsByAnimation =
            !result.asset->animations.empty() && !std::ranges::all_of(result.asset->nodes, &Node::visible);
        if (!hasOnlyClips && !showsByAnimation)
            std::ranges::copy(checkDrawnContent(*result.asset, Pose(*result.asset)),
                              std::back_inserter(result.diagnostics));
    }
    return result.diagnostics;
}

void writeDiagnostic(JsonOutput &json, const Diagnostic &diagnostic) {
    json.writer.StartObject();
    json.member("severity", diagnostic.severity == Severity::Error ? "error" : "warning");
    json.member("file", diagnostic.place.file);
    if (diagnostic.place.line > 0)
        json.member("line", diagnostic.place.line);
    if (diagnostic.place.column > 0)
        json.member("column", diagnostic.place.column);
    if (!diagnostic.place.pointer.isEmpty())
        json.member("pointer", diagnostic.place.pointer);
    json.member("cause", diagnostic.cause);
    json.writer.EndObject();
}

} // namespace

int runCheck(const QStringList &arguments) {
    const CommandLine line("vitrine check FILE... [OPTION...]",
                           {{"json", "report for machines"}, {"strict", "fail on warnings too"}, materialsOption()},
                           arguments);
    const QStringList files = line.files(1);
    const auto application = startCore();

    JsonOutput json;
    json.writer.StartObject();
    json.writer.Key("files");
    json.writer.StartArray();
    bool allGood = true;
    const auto record = [&](const QString &file, const Diagnostics &diagnostics) {
        const bool good = line.has("strict") ? diagnostics.empty() : !hasErrors(diagnostics);
        allGood &= good;
        if (!line.has("json"))
            report(diagnostics);
        json.writer.StartObject();
        json.member("file", file);
        json.writer.Key("ok");
        json.writer.Bool(good);
        json.writer.Key("diagnostics");
        json.writer.StartArray();
        for (const Diagnostic &diagnostic : diagnostics)
            writeDiagnostic(json, diagnostic);
        json.writer.EndArray();
        json.writer.EndObject();
    };
    if (const Diagnostics descriptions = loadMaterials(line); !descriptions.empty())
        record(descriptions.front().place.file, descriptions);
    for (const QString &file : files)
        record(file, check(file));
    json.writer.EndArray();
    json.writer.Key("ok");
    json.writer.Bool(allGood);
    json.writer.EndObject();
    if (line.has("json"))
        json.print();
    return allGood ? exitDone : exitBadInput;
}

} // namespace Vitrine::App
