#include "AssimpImporter.h"

#include "ForeignFiles.h"
#include "Formats.h"
#include "Loaders.h"
#include "PbrConversion.h"
#include "WorkerProcess.h"

#include <Vitrine/Tangents.h>

#include <QFileInfo>

namespace Vitrine {
namespace {

const AssimpProtocol::Request forViewing{.flags = AssetLoaderAssimp::defaultImportFlags, .forViewing = true};

void readImages(ImportContext &context, Asset &asset, QStringList folders) {
    const QFileInfo model(context.path());
    // Where the FBX SDK unpacks embedded images.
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

Asset prepareForViewing(Asset asset) {
    // These formats seldom say which side is the front, and their files often mix the two.
    for (Material &material : asset.materials)
        material.doubleSided = true;
    for (Mesh &mesh : asset.meshes) {
        for (Geometry &geometry : mesh.geometries) {
            const TextureRef *normalMap = geometry.material < 0
                                              ? nullptr
                                              : asset.materials[geometry.material].properties.texture("normalTexture");
            if (normalMap && !geometry.attribute(Semantic::Tangent))
                generateTangents(geometry, normalMap->texCoord);
        }
    }
    return asset;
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
    FileFormat all{"assimp"};
    for (const Importer &importer : builtInImporters()) {
        if (importer.read == importAssimp)
            all.extensions << importer.format.extensions;
    }
    return all;
}

Asset AssetLoaderAssimp::read(LoadContext &context) const {
    const AssimpProtocol::Request request{.flags = m_importFlags, .animationOnly = context.animationOnly()};
    return finish(context.m_context, runWorker(context.m_context, request, m_timeLimit));
}

} // namespace Vitrine
