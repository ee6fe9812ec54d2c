#include "Commands.h"
#include "EngineStudio.h"
#include "JsonOutput.h"
#include "Materials.h"

#include <Asset/Usage.h>
#include <Base/Writing.h>
#include <Pipeline/Report.h>
#include <Pipeline/Rules.h>
#include <Vitrine/Files.h>
#include <Vitrine/Import.h>

namespace Vitrine::App {
namespace {

void printReportAsJson(const Pipeline::Report &report) {
    JsonOutput json;
    json.writer.StartObject();
    json.member("file", report.file);
    json.member("format", report.format);
    for (const Pipeline::TotalKind &kind : Pipeline::totalKinds)
        json.member(kind.key, size_t(report.totals.*kind.member));
    const glm::dvec3 &size = report.totals.dimensions;
    json.variant("dimensions", QVariantList{size.x, size.y, size.z});
    json.variant("extensions", report.extensions);
    for (const Pipeline::Table &table : report.tables) {
        json.writer.Key(table.key);
        json.writer.StartArray();
        for (const Pipeline::Table::Row &row : table.rows) {
            json.writer.StartObject();
            json.member("index", size_t(row.index));
            for (size_t column = 0; column < table.columns.size(); ++column)
                json.variant(table.columns[column].key, row.cells[qsizetype(column)]);
            json.writer.EndObject();
        }
        json.writer.EndArray();
    }
    json.writer.EndObject();
    json.print();
}

std::vector<QImage> picturesOf(EngineStudio &studio, const std::shared_ptr<const Asset> &asset) {
    const Pose pose(*asset);
    const Bounds bounds = sceneBounds(*asset, pose, WorldState(*asset, pose));
    std::vector<QImage> pictures;
    studio.show(asset);
    for (const glm::dvec3 &side : {glm::dvec3(0.6, 0.42, 1), {-0.6, 0.42, -1}, {1, 0, 0}, {0, 1, 0}}) {
        Viewpoint view = Viewpoint::lookingAt(side, {0, 0, 0});
        view.frame(bounds, double(studio.size().width()) / studio.size().height());
        pictures.push_back(studio.take(pose, view, EngineStudio::Mode::Final));
    }
    return pictures;
}

} // namespace

int runReport(const QStringList &arguments) {
    const CommandLine line("vitrine report FILE [--json] [-o REPORT.html]\n\n"
                           "Lists meshes, images, materials and animations, the heaviest first.",
                           {{"json", "report for machines"},
                            {{"o", "output"}, "write one page with pictures and findings", "REPORT.html"},
                            materialsOption(),
                            texturesOption(),
                            apiOption()},
                           arguments);
    const QString file = line.files(1, 1).first();
    const auto application = line.has("output") ? startGraphics(line, Window::None) : startCore();
    ImportResult result = importAsset(file, {.textureFolders = line.texts("textures")});
    if (!report(result.diagnostics) || !report(loadMaterials(line)))
        return exitBadInput;
    report(loadMaterialsBeside(*result.asset));
    const auto asset = std::make_shared<const Asset>(std::move(*result.asset));
    const Pipeline::Report found(*asset);

    std::optional<EngineStudio> studio;
    if (line.has("output")) {
        Writing::refuseToOverwrite(line.text("output"), sourceFilesOf(*asset));
        for (const Pipeline::Finding &finding : Pipeline::checkRules(*asset, Pipeline::defaultRules()))
            result.diagnostics.push_back(finding.diagnostic);
        const std::vector<QImage> pictures = picturesOf(studio.emplace(QSize(560, 420)), asset);
        writeFile(line.text("output"), Pipeline::reportHtml(found, *asset, pictures, result.diagnostics));
    }
    if (line.has("json"))
        printReportAsJson(found);
    else if (!line.has("output"))
        print(Pipeline::reportText(found));
    exitAtOnce(exitDone);
}

} // namespace Vitrine::App
