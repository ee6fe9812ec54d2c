#include "Commands.h"
#include "JsonOutput.h"

#include <Vitrine/Counts.h>
#include <Vitrine/Import.h>
#include <Vitrine/PartNames.h>
#include <Vitrine/Pose.h>

namespace Vitrine::App {
namespace {

struct Summary {
    std::vector<std::pair<const char *, size_t>> counts;
    std::vector<std::pair<const char *, QStringList>> names; ///< What the options of `render` can choose from.
    Bounds bounds;
};

constexpr auto splatsText = "Gaussian splats";

Summary summarise(const Asset &asset) {
    const Counts counts(asset);
    const Pose pose(asset);
    const Bounds bounds = sceneBounds(asset, pose, WorldState(asset, pose));
    return {{{"vertices", counts.vertices},
             {"triangles", counts.triangles},
             {"points", counts.points},
             {"meshes", asset.meshes.size()},
             {"shapes", asset.shapes.size()},
             {"materials", asset.materials.size()},
             {"textures", asset.textures.size()},
             {"nodes", asset.nodes.size()},
             {"bones", counts.bones},
             {"animations", asset.animations.size()},
             {"cameras", asset.cameras.size()},
             {"lights", asset.lights.size()}},
            {{"scenes", namesOf(asset.scenes)},
             {"cameras", namesOf(asset.cameras)},
             {"animations", namesOf(asset.animations)},
             {"variants", asset.variants}},
            bounds.empty() ? Bounds{glm::dvec3(0), glm::dvec3(0)} : bounds};
}

void printJson(const Asset &asset, const Summary &summary) {
    JsonOutput json;
    json.writer.SetFormatOptions(rapidjson::kFormatSingleLineArray);
    json.writer.StartObject();
    json.member("format", asset.format);
    if (asset.pointsAreSplats)
        json.member("content", splatsText);
    for (const auto &[name, count] : summary.counts)
        json.member(name, count);
    json.writer.Key("bounds");
    json.writer.StartObject();
    for (const auto &[name, corner] : {std::pair("min", summary.bounds.min), std::pair("max", summary.bounds.max)}) {
        json.writer.Key(name);
        json.writer.StartArray();
        for (int i = 0; i < 3; ++i)
            json.writer.Double(corner[i] + 0.0); // The sum has no negative zero.
        json.writer.EndArray();
    }
    json.writer.EndObject();
    json.writer.Key("names");
    json.writer.StartObject();
    for (const auto &[kind, names] : summary.names) {
        json.writer.Key(kind);
        json.writer.StartArray();
        for (const QString &name : names)
            json.text(name);
        json.writer.EndArray();
    }
    json.writer.EndObject();
    json.writer.EndObject();
    json.print();
}

void printText(const Asset &asset, const Summary &summary) {
    const auto row = [](const QString &name, const QString &value) { print(name.leftJustified(12) + value); };
    // A model on a map needs more digits to show its size.
    const double sizesAway = glm::length(summary.bounds.center()) / summary.bounds.radius();
    const int digits = 6 + (std::isfinite(sizesAway) ? int(std::log10(std::clamp(sizesAway, 1.0, 1e9))) : 0);
    const auto point = [&](const glm::dvec3 &p) {
        return QString("%1, %2, %3")
            .arg(p.x + 0.0, 0, 'g', digits)
            .arg(p.y + 0.0, 0, 'g', digits)
            .arg(p.z + 0.0, 0, 'g', digits);
    };
    row("format", asset.format);
    if (asset.pointsAreSplats)
        row("content", splatsText);
    for (const auto &[name, count] : summary.counts)
        row(name, QString::number(count));
    row("bounds", point(summary.bounds.min) + " to " + point(summary.bounds.max));
    for (const auto &[kind, names] : summary.names) {
        for (qsizetype i = 0; i < names.size(); ++i) {
            if (!names[i].isEmpty())
                row(QString(kind).chopped(1), QString::number(i) + ": " + names[i]);
        }
    }
}

} // namespace

int runInfo(const QStringList &arguments) {
    const CommandLine line("vitrine info FILE [--json]", {{"json", "report for machines"}}, arguments);
    const QString file = line.files(1, 1).first();
    const auto application = startCore();
    const ImportResult result = importAsset(file, {.decodeImages = false});
    if (!report(result.diagnostics))
        return exitBadInput;
    (line.has("json") ? printJson : printText)(*result.asset, summarise(*result.asset));
    return exitDone;
}

} // namespace Vitrine::App
