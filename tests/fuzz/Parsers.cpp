#include "Parsers.h"

#include <Vitrine/Counts.h>
#include <Vitrine/Import.h>
#include <Vitrine/MaterialDescription.h>
#include <Vitrine/Pose.h>

#include <QDir>
#include <QTemporaryDir>

namespace Vitrine::Test {
namespace {

QString writeBesideSeeds(const QString &extension, const QByteArray &bytes) {
    static const QTemporaryDir folder;
    static const bool copied =
        std::ranges::all_of(QDir(SEEDS_FOLDER).entryInfoList(QDir::Files), [](const QFileInfo &seed) {
            return QFile::copy(seed.filePath(), folder.filePath(seed.fileName()));
        });
    QFile file(folder.filePath("input." + extension));
    if (!copied || !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write to %s", qPrintable(folder.path()));
    return file.fileName();
}

/// Follows every index that an importer promises to have checked.
void use(const Asset &asset) {
    constexpr size_t mostVertices = 100'000;
    if (Counts(asset).vertices * asset.nodes.size() > mostVertices)
        return;
    Pose pose(asset);
    for (const Animation &animation : asset.animations)
        pose.animate(animation, animation.duration() / 3);
    std::ignore = sceneBounds(asset, pose, WorldState(asset, pose));
    for (const Mesh &mesh : asset.meshes) {
        for (const Geometry &geometry : mesh.geometries) {
            for (size_t triangle = 0; triangle < geometry.triangleCount(); ++triangle) {
                for (const VertexAttribute &attribute : geometry.attributes)
                    std::ignore = attribute.data.at(geometry.triangle(triangle).z);
            }
            if (geometry.material >= 0)
                std::ignore = asset.materials.at(geometry.material);
        }
    }
}

Outcome outcomeOf(bool accepted, Diagnostics diagnostics) {
    std::erase_if(diagnostics, [](const Diagnostic &one) { return one.severity != Severity::Error; });
    return {accepted, toText(diagnostics)};
}

} // namespace

Outcome parseAs(const QString &extension, const QByteArray &bytes) {
    const QString path = writeBesideSeeds(extension, bytes);
    if (extension == "json") {
        const MaterialDescriptionResult result = readMaterialDescription(path, ShaderChecks::None);
        return outcomeOf(result.description.has_value(), result.diagnostics);
    }
    const ImportResult result = importAsset(path);
    if (result.asset)
        use(*result.asset);
    return outcomeOf(result.asset.has_value(), result.diagnostics);
}

} // namespace Vitrine::Test
