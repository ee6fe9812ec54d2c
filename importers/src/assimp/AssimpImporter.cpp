#include "AssimpImporter.h"

#include "ForeignFiles.h"
#include "Formats.h"
#include "Loaders.h"
#include "WorkerProcess.h"
#include "classic/ClassicAsset.h"
#include "classic/PbrConversion.h"

#include <Vitrine/Pose.h>

#include <QFileInfo>

#include <set>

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

/// These formats have a skin's faces wound for where its joints put them. An Asset goes by the node, as glTF does.
void windSkinsByNode(Asset &asset) {
    if (asset.skins.empty())
        return;
    const WorldState world(asset, Pose(asset));
    const auto mirrors = [](const glm::dmat4 &matrix) { return glm::determinant(glm::dmat3(matrix)) < 0; };
    std::set<int> seen;
    for (size_t index = 0; index < asset.nodes.size(); ++index) {
        const Node &node = asset.nodes[index];
        if (node.skin < 0 || node.mesh < 0 || !seen.insert(node.mesh).second ||
            mirrors(world.matrices[index]) == mirrors(world.jointMatrices(asset.skins[node.skin]).front()))
            continue;
        for (Geometry &geometry : asset.meshes[node.mesh].geometries) {
            std::vector<uint32_t> indices;
            for (size_t triangle = 0; triangle < geometry.triangleCount(); ++triangle) {
                const glm::uvec3 corners = geometry.triangle(triangle);
                indices.insert(indices.end(), {corners.x, corners.z, corners.y});
            }
            if (!indices.empty())
                geometry.indices = DataView::fromIndices(std::move(indices));
        }
    }
}

/// assimp reads floats, which are half a metre apart at a northing of five million.
void warnOfLostPrecision(ImportContext &context, const Asset &asset) {
    Bounds bounds;
    for (const Mesh &mesh : asset.meshes) {
        for (const Geometry &geometry : mesh.geometries)
            bounds.add(geometry.bounds);
    }
    const double step = glm::length(bounds.center()) * std::numeric_limits<float>::epsilon();
    if (bounds.radius() > 0 && step > bounds.radius() / 1000)
        context.warn({context.path()},
                     QString("the model lies so far from the origin that assimp rounds its vertices by up to %1; "
                             "OBJ and PLY keep their precision")
                         .arg(step / 2, 0, 'g', 1));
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
    warnOfLostPrecision(context, asset);
    windSkinsByNode(asset);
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
