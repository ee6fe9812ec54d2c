#include "Workloads.h"

#include <Vitrine/Export.h>
#include <Vitrine/Shapes.h>

#include <QBuffer>
#include <QPainter>
#include <QRandomGenerator>

using namespace Vitrine;

namespace {

/// Clouds of colour with detail down to a 256th of the side, which pack about as well as painted textures.
Image clouds(int side, int seed, const char *format) {
    QRandomGenerator random(seed);
    QImage sum(256, 256, QImage::Format_RGB32);
    QPainter painter(&sum);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int cells = 2; cells <= sum.width(); cells *= 2) {
        QImage octave(cells, cells, QImage::Format_RGB32);
        for (int i = 0; i < cells * cells; ++i)
            octave.setPixel(i % cells, i / cells, random.generate());
        painter.setOpacity(1 / std::log2(cells));
        painter.drawImage(sum.rect(), octave);
    }
    painter.end();
    QBuffer encoded;
    sum.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .save(&encoded, format, format[0] == 'j' ? 92 : -1);
    return {.encoded = Bytes(encoded.data())};
}

/// Tori in a cubic grid, which take the meshes in turn. Each mesh has a material, and an image if they have a size.
Asset tori(int nodes, int meshes, int segments, int rows, int imageSide = 0) {
    Asset asset;
    QRandomGenerator random(1);
    for (int index = 0; index < meshes; ++index) {
        InterleavedGeometry torus{.materialIndex = index};
        // A shape has at most 2,048 segments, so a denser mesh is several, one inside the other.
        for (int made = 0; made < segments; made += 1000)
            addTorus(torus, {}, 0.33F, 0.13F - 1e-6F * float(made), std::min(segments - made, 1000), rows);
        asset.meshes.push_back({{}, {toGeometry(std::move(torus))}});
        Properties &properties = asset.materials.emplace_back().properties;
        properties.values = {{"metallicFactor", 0.0}, {"roughnessFactor", 0.5}};
        if (imageSide > 0) {
            asset.images.push_back(clouds(imageSide, index, index % 2 == 0 ? "jpeg" : "png"));
            asset.textures.push_back({.image = index});
            properties.textures["baseColorTexture"] = {index};
        } else {
            properties.values["baseColorFactor"] =
                glm::vec4(random.bounded(1.0), random.bounded(1.0), random.bounded(1.0), 1);
        }
    }
    const int side = int(std::ceil(std::cbrt(nodes)));
    for (int index = 0; index < nodes; ++index) {
        const glm::ivec3 cell(index % side, index / side % side, index / side / side);
        asset.nodes.push_back({.name = QString("part %1").arg(index), .transform = {cell}, .mesh = index % meshes});
    }
    return asset;
}

} // namespace

void writeWorkloads(const QDir &folder, int scale) {
    const auto write = [&](const char *name, const Asset &asset) {
        if (const ExportResult result = exportAsset(asset, folder.filePath(name)); result.files.isEmpty())
            qFatal("%s", qPrintable(toText(result.diagnostics)));
    };
    write("small.glb", tori(1, 1, 128, 64, 1024));
    write("dense.glb", tori(1, 1, 1000 * scale, 1000));
    write("nodes.glb", tori(20'000 * scale, 20, 6, 4));
    write("textures.glb", tori(24 * scale, 24 * scale, 32, 16, 2048));
    write("dense.omesh", tori(1, 1, 1000 * scale, 500));
}
