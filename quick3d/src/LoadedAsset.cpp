#include "LoadedAsset.h"

#include "PbrMaterials.h"
#include "Shortfalls.h"

#include <Importers/DrawnContent.h>
#include <Importers/NearestPbr.h>
#include <MaterialGen/DescriptionFiles.h>
#include <MaterialGen/Quick3DTypes.h>
#include <Scene/ModelBounds.h>
#include <Vitrine/ImageDecoding.h>
#include <Vitrine/LargeMemory.h>
#include <Vitrine/Parallel.h>

#include <atomic>
#include <cstring>
#include <set>

namespace Vitrine::Quick3D {
namespace {

constexpr double shareOfReading = 0.3;

void append(Diagnostics &all, const Diagnostics &more) {
    all.insert(all.end(), more.begin(), more.end());
}

Texels takeTexels(Image &image) {
    const bool isHdr = image.pixels.format() == QImage::Format_RGBA32FPx4;
    QImage pixels = std::exchange(image.pixels, {});
    image.encoded = {};
    if (pixels.isNull())
        return {};
    if (isHdr || pixels.format() != QImage::Format_RGBX8888)
        pixels.convertTo(isHdr ? QImage::Format_RGBA16FPx4 : QImage::Format_RGBA8888);
    // Qt may upload them after the node has gone, so they must own their memory.
    QByteArray bytes(pixels.sizeInBytes(), Qt::Uninitialized);
    willFill(bytes.data(), size_t(bytes.size()));
    std::memcpy(bytes.data(), pixels.constBits(), size_t(bytes.size()));
    return {bytes, pixels.size(), isHdr ? QQuick3DTextureData::RGBA16F : QQuick3DTextureData::RGBA8};
}

/// Each image is copied as soon as it is decoded, so that its memory serves the next.
void prepareImages(Asset &asset, LoadedAsset &loaded, const ImportOptions &options) {
    const size_t count = asset.images.size();
    std::vector<Diagnostics> problems(count);
    std::atomic<size_t> done = 0;
    loaded.texels.resize(count);
    parallelFor(count, [&](size_t index) {
        Image &image = asset.images[index];
        if (image.pixels.isNull() && !image.encoded.empty())
            problems[index] = decodeImage(image, options.stop);
        loaded.texels[index] = takeTexels(image);
        options.progress(std::lerp(shareOfReading, 1.0, double(++done) / double(count)));
    });
    for (const Diagnostics &some : problems)
        append(loaded.diagnostics, some);
}

void prepareMeshes(LoadedAsset &loaded, const std::stop_token &stop) {
    const Asset &asset = loaded.model->asset();
    std::set<std::pair<const Geometry *, VertexNeeds>> distinct;
    const Material plain;
    for (const Mesh &mesh : asset.meshes) {
        for (const Geometry &geometry : mesh.geometries) {
            if (geometry.elementCount() == 0 || !geometry.attribute(Semantic::Position))
                continue;
            distinct.emplace(&geometry,
                             likelyNeeds(geometry.material < 0 ? plain : asset.materials[geometry.material]));
            for (const auto &[variant, material] : geometry.variantMaterials)
                distinct.emplace(&geometry, likelyNeeds(asset.materials[material]));
        }
    }
    const std::vector wanted(distinct.begin(), distinct.end());
    std::vector<std::optional<MeshBuffers>> made(wanted.size());
    parallelFor(wanted.size(), [&](size_t index) {
        if (!stop.stop_requested())
            made[index].emplace(*wanted[index].first, wanted[index].second);
    });
    for (size_t index = 0; index < wanted.size() && !stop.stop_requested(); ++index)
        loaded.meshes.emplace(wanted[index], std::move(*made[index]));
}

void describeTypes(LoadedAsset &loaded, const QStringList &descriptions) {
    std::set<QString> used;
    for (const Material &material : loaded.model->asset().materials) {
        if (const auto *custom = std::get_if<CustomShading>(&material.shading))
            used.insert(custom->type);
    }
    std::map<QString, QString> fileOfType;
    for (const QString &folder : descriptions) {
        for (const QString &file : findDescriptions(folder, loaded.diagnostics)) {
            const MaterialDescriptionResult read = readMaterialDescription(file, ShaderChecks::None);
            if (!read.description)
                append(loaded.diagnostics, read.diagnostics);
            else if (used.contains(read.description->type))
                fileOfType[read.description->type] = file;
        }
    }
    for (const auto &[type, file] : fileOfType) {
        const MaterialDescriptionResult checked = readMaterialDescription(file, ShaderChecks::Desktop);
        const Quick3DTypes written = checked.description ? writeQuick3DTypes(*checked.description) : Quick3DTypes();
        append(loaded.diagnostics, checked.diagnostics);
        append(loaded.diagnostics, written.diagnostics);
        loaded.describedTypes[type] = written.files;
    }
}

} // namespace

LoadedAsset loadAsset(const QString &path, const QStringList &descriptions, const ImportOptions &options) {
    ImportResult result =
        importAsset(path, {.stop = options.stop,
                           .progress = [&](double fraction) { options.progress(shareOfReading * fraction); },
                           .decodeImages = false});
    LoadedAsset loaded{nullptr, std::move(result.diagnostics)};
    if (!result.asset)
        return loaded;
    Asset &asset = *result.asset;
    append(loaded.diagnostics, checkDrawnContent(asset, Pose(asset)));
    append(loaded.diagnostics, shortfallsOf(asset));
    useNearestPbr(asset);
    prepareImages(asset, loaded, options);
    loaded.model = std::make_unique<Model>(std::make_shared<const Asset>(std::move(asset)));
    loaded.bounds = ModelBounds(*loaded.model).close();
    prepareMeshes(loaded, options.stop);
    describeTypes(loaded, descriptions);
    return loaded;
}

} // namespace Vitrine::Quick3D
