#include "Commands.h"
#include "EngineStudio.h"
#include "JsonOutput.h"
#include "Materials.h"
#include "Rewriting.h"

#include <Asset/Usage.h>
#include <Base/Writing.h>
#include <Pipeline/Optimize.h>
#include <Pipeline/Report.h>
#include <Vitrine/Import.h>

namespace Vitrine::App {
namespace {

using Pipeline::Totals;

const QStringList compressionNames{"none", "draco", "meshopt"};
const QStringList stepNames(Pipeline::stepNames.begin(), Pipeline::stepNames.end());

QList<QCommandLineOption> optimizeOptions() {
    return QList<QCommandLineOption>{
               {"for", "the screen that the model may fill; default 1920x1080", "WxH"},
               {"max-error", "the mean difference, of 255, that any view may show; default 2", "N"},
               {"plain", "use no extension for compression, and require none"},
               {"skip", stepNames.join(", ") + "; may be repeated", "STEP"},
               {"keep", "keep a mesh, material or texture that nothing uses; may be repeated", "NAME"},
               {"compress", "none, draco or meshopt; default the smallest", "METHOD"},
               {"simplify", "keep this share of the triangles", "0..1"},
               {"position-bits", "across a mesh", "N"},
               {"normal-bits", "of normals and tangents", "N"},
               {"uv-bits", "across a texture", "N"},
               {"texture-size", "the longest side that an image may keep", "PIXELS"},
               {"texture-quality", "100 is lossless", "1..100"},
               {"json", "report for machines"},
               {"quiet", "show no progress"},
               materialsOption(),
               apiOption()} +
           rewritingOptions();
}

Pipeline::OptimizeOptions readOptimizeOptions(const CommandLine &line) {
    Pipeline::OptimizeOptions options{.plain = line.has("plain"), .kept = line.texts("keep")};
    options.maxError = line.number("max-error", 0, 255).value_or(options.maxError);
    for (const int step : line.choices("skip", stepNames))
        options.skipped.insert(Pipeline::Step(step));
    if (const std::optional<int> method = line.choice("compress", compressionNames))
        options.compression = Packing::Compression(*method);
    if (options.plain && options.compression > Packing::Compression::None)
        throw UsageError{"--plain leaves out the extension that --compress needs"};
    options.triangleShare = line.number("simplify", 0.0001, 1);
    options.positionBits = line.integer("position-bits", 4, 20);
    options.normalBits = line.integer("normal-bits", 4, 16);
    options.uvBits = line.integer("uv-bits", 4, 18);
    options.textureSize = line.integer("texture-size", 1, 16384);
    options.textureQuality = line.integer("texture-quality", 1, 100);
    if (options.normalBits && (options.plain || options.compression == Packing::Compression::None))
        throw UsageError{"--normal-bits needs compression"};
    if (!line.has("quiet"))
        options.progress = [](double fraction, const QString &what) {
            printError(QString("[%1%] ").arg(int(100 * fraction), 3) + what);
        };
    return options;
}

void printSummary(const Pipeline::Optimized &result, const Totals &before, const Totals &after, const QSize &size) {
    for (const Pipeline::TotalKind &kind : Pipeline::totalKinds) {
        const auto text = [&](const Totals &totals) {
            return kind.isBytes ? Pipeline::bytesText(totals.*kind.member) : QString::number(totals.*kind.member);
        };
        if (kind.isBytes || kind.member == &Totals::triangles ||
            (kind.member == &Totals::textureSize && before.textureSize > 0))
            print(QString(kind.title).leftJustified(22) + text(before) + " -> " + text(after));
    }
    print(QString("Compression").leftJustified(22) + compressionNames[int(result.packing.compression)]);
    if (!result.removed.isEmpty())
        print(QString("Removed, as unused").leftJustified(22) + result.removed.join(", "));
    print(QString("Error").leftJustified(22) + QString("%1 of 255, in the worst of %2 views at %3x%4")
                                                   .arg(result.error, 0, 'f', 2)
                                                   .arg(result.views)
                                                   .arg(size.width())
                                                   .arg(size.height()));
}

void printSummaryAsJson(const Pipeline::Optimized &result, const Totals &before, const Totals &after,
                        const QStringList &files) {
    JsonOutput json;
    json.writer.StartObject();
    for (const auto &[key, totals] : {std::pair("before", &before), {"after", &after}}) {
        json.writer.Key(key);
        json.writer.StartObject();
        for (const Pipeline::TotalKind &kind : Pipeline::totalKinds)
            json.member(kind.key, size_t(totals->*kind.member));
        json.writer.EndObject();
    }
    json.member("compression", compressionNames[int(result.packing.compression)]);
    json.variant("error", result.error);
    json.member("views", size_t(result.views));
    json.variant("removed", result.removed);
    json.variant("files", files);
    json.writer.EndObject();
    json.print();
}

} // namespace

int runOptimize(const QStringList &arguments) {
    const CommandLine line(
        "vitrine optimize IN OUT [--for WxH] [OPTION...]\n\n"
        "Writes the smallest .glb or .gltf that still looks like IN. What no option sets is decided by drawing both.",
        optimizeOptions(), arguments);
    const QStringList files = line.files(2, 2);
    checkModelPath(files[1], {"gltf", "glb"});
    const QSize size = line.size("for").value_or(QSize(1920, 1080));
    const Pipeline::OptimizeOptions options = readOptimizeOptions(line);
    const auto application = startGraphics(line, Window::None);
    if (!report(loadMaterials(line)))
        return exitBadInput;
    const std::optional<Asset> source = readForRewriting(line, files[0]);
    if (!source)
        return exitBadInput;
    report(loadMaterialsBeside(*source));
    Writing::refuseToOverwrite(files[1], sourceFilesOf(*source));

    EngineStudio studio(size);
    const Pipeline::Optimized result = Pipeline::optimize(*source, files[1], options, studio);
    Diagnostics diagnostics = result.warnings;
    if (result.error > options.maxError)
        diagnostics.push_back({line.has("max-error") ? Severity::Error : Severity::Warning,
                               {files[1]},
                               QString("with these options the error is at least %1, and the limit is %2")
                                   .arg(result.error, 0, 'g', 3)
                                   .arg(options.maxError)});
    if (!report(diagnostics))
        exitAtOnce(exitBadInput);
    const ExportResult written = exportPacked(result.asset, files[1], result.packing);
    if (!report(written.diagnostics))
        exitAtOnce(exitBadInput);
    writeDepfile(line, *source, files[1]);

    const ImportResult output = importAsset(files[1]);
    if (!output.asset && !report(output.diagnostics))
        exitAtOnce(exitBadInput);
    if (line.has("json"))
        printSummaryAsJson(result, Totals(*source), Totals(*output.asset), written.files);
    else
        printSummary(result, Totals(*source), Totals(*output.asset), size);
    exitAtOnce(exitDone);
}

} // namespace Vitrine::App
