#include "Parsers.h"

#include "GltfBuilder.h"
#include "Zip.h"

#include <Asset/StoredLevels.h>
#include <Vitrine/Counts.h>
#include <Vitrine/ImageDecoding.h>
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

Outcome parseImage(const QString &path) {
    Image image{.place = {path}, .encoded = readFile(path)};
    const Diagnostics diagnostics = decodeImage(image);
    const std::optional<StoredLevels> stored = StoredLevels::of(image.encoded);
    for (int level = 0; stored && stored->etc2 && level < stored->count; ++level)
        stored->etc2(level);
    return {!image.pixels.isNull(), image.pixels.isNull() ? toText(diagnostics) : QString()};
}

/// Some bytes are only part of a file. The checksums of an archive would keep a change in them from being read.
QString writeWhole(const QString &extension, const QByteArray &bytes) {
    if (extension == "model") {
        return writeBesideSeeds(
            "3mf", zipOf({{"3D/3dmodel.model", bytes},
                          {"Metadata/project_settings.config", R"({"filament_colour": ["#FF0000", "#0000FF"]})"}}));
    }
    if (extension == "meshopt") {
        Gltf::Builder builder{bytes};
        builder.views << "{'buffer': 1, 'byteLength': 4800, 'extensions': {'KHR_meshopt_compression': {'buffer': 0, "
                         "'byteLength': " +
                             QByteArray::number(bytes.size()) +
                             ", 'byteStride': 16, 'count': 300, 'mode': 'ATTRIBUTES'}}}";
        return writeBesideSeeds("glb", builder.binary("'nodes': []"));
    }
    const QString path = writeBesideSeeds(extension, bytes);
    return extension == "mtl"
               ? writeBesideSeeds("obj", "mtllib input.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n")
               : path;
}

} // namespace

Outcome parseAs(const QString &extension, const QByteArray &bytes) {
    const QString path = writeWhole(extension, bytes);
    if (extension == "ktx2" || extension == "dds")
        return parseImage(path);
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
