#include "Rewriting.h"

#include "Staging.h"
#include "Upright.h"

#include <Asset/Usage.h>
#include <Base/Writing.h>
#include <Vitrine/Files.h>
#include <Vitrine/Import.h>

#include <QFileInfo>

namespace Vitrine::App {
QList<QCommandLineOption> rewritingOptions() {
    return {{"up", "the up axis of a file that does not say; default y", "y|z"},
            texturesOption(),
            {"depfile", "list the files that were read, as a Makefile rule", "FILE"},
            {"depfile-target", "the target of that rule; default OUT", "FILE"}};
}

void checkModelPath(const QString &path, const QStringList &extensions) {
    if (!extensions.contains(QFileInfo(path).suffix().toLower()))
        throw UsageError{
            QString("cannot write \"%1\": the name must end in one of .%2").arg(path, extensions.join(", ."))};
}

std::optional<Asset> readForRewriting(const CommandLine &line, const QString &path) {
    const bool zUp = line.choice("up", {"y", "z"}) == 1;
    ImportResult source = importAsset(path, {.customAttributes = true, .textureFolders = line.texts("textures")});
    if (!report(source.diagnostics))
        return std::nullopt;
    if (zUp && source.asset->upAxisKnown)
        report({{Severity::Warning, {path}, "--up is ignored: the file says which way is up"}});
    else if (zUp)
        standUpright(*source.asset);
    return std::move(source.asset);
}

void writeDepfile(const CommandLine &line, const Asset &source, const QString &output) {
    if (!line.has("depfile"))
        return;
    const QStringList sources = sourceFilesOf(source);
    Writing::refuseToOverwrite(line.text("depfile"), sources);
    writeFile(line.text("depfile"),
              Writing::makefileRule(line.has("depfile-target") ? line.text("depfile-target") : output, sources));
}

} // namespace Vitrine::App
