#include "AssimpImporter.h"

#include "ForeignFiles.h"
#include "Formats.h"
#include "Loaders.h"
#include "WorkerProcess.h"
#include "classic/ClassicAsset.h"
#include "classic/PbrConversion.h"

#include <QFileInfo>

namespace Vitrine {
namespace {

const AssimpProtocol::Request forViewing{.flags = AssetLoaderAssimp::defaultImportFlags, .forViewing = true};

void readImages(ImportContext &context, Asset &asset, QStringList folders) {
    // Where the FBX SDK unpacks embedded images.
    for (const QFileInfo &model : {QFileInfo(context.path()), QFileInfo(QFileInfo(context.path()).canonicalFilePath())})
        folders << model.path() + '/' + model.completeBaseName() + ".fbm";
    for (Image &image : asset.images) {
        context.checkpoint(0.7);
        if (image.path.isEmpty())
            image.place = {context.path()};
        else
            image = readForeignImage(context, folders, image.path);
    }
}

Asset finish(ImportContext &context, WorkerOutcome outcome) {
    AssimpProtocol::Reply &reply = outcome.reply;
    if (!reply.failure.isEmpty())
        throw InputError{{context.path()}, reply.failure};
    Asset &asset = reply.asset;
    if (const QString fault = firstBrokenRule(asset); !fault.isEmpty())
        throw InputError{{context.path()}, "assimp made a broken model of this file: " + fault};
    for (const QString &warning : reply.warnings)
        context.warn({context.path()}, warning);
    readImages(context, asset, outcome.folders);
    addPbrProperties(context, asset, reply.displayColors);
    return std::move(asset);
}

} // namespace

Asset importAssimp(ImportContext &context) {
    return prepareForViewing(finish(context, runWorker(context, forViewing, {})));
}

std::optional<Asset> importByContent(ImportContext &context) {
#ifdef VITRINE_WITHOUT_ASSIMP
    return std::nullopt;
#endif
    if (QFileInfo(context.path()).size() == 0)
        return std::nullopt;
    WorkerOutcome outcome = runWorker(context, forViewing, {});
    if (outcome.reply.unknownFormat)
        return std::nullopt;
    return prepareForViewing(finish(context, std::move(outcome)));
}

FileFormat AssetLoaderAssimp::format() const {
    static const QStringList alsoByAssimp{"obj", "stl", "ply", "3mf"};
    FileFormat all{"assimp"};
    for (const Importer &importer : builtInImporters()) {
        if (importer.read == importAssimp || alsoByAssimp.contains(importer.format.name))
            all.extensions << importer.format.extensions;
    }
    return all;
}

Asset AssetLoaderAssimp::read(LoadContext &context) const {
    const AssimpProtocol::Request request{.flags = m_importFlags, .animationOnly = context.animationOnly()};
    return finish(context.m_context, runWorker(context.m_context, request, m_timeLimit));
}

} // namespace Vitrine
