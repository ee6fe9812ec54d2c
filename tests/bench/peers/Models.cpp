#include "Models.h"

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

void addTexture(Asset &asset, Material &material, const QString &name, int side, int seed) {
    const int index = int(asset.images.size());
    asset.images.push_back(clouds(side, seed, seed % 2 == 0 ? "jpeg" : "png"));
    asset.textures.push_back({.image = index});
    material.properties.textures[name] = {index};
}

/// No two meshes are equal, so that nothing can find them to be the same.
Geometry torus(const Tori &tori, int index) {
    InterleavedGeometry torus{.materialIndex = index % tori.materials};
    const float tubeRadius = 0.13F + 0.02F * float(index) / float(tori.meshes);
    // A shape has at most 2,048 segments, so a denser mesh is several, one inside the other.
    for (int made = 0; made < tori.segments; made += 1000)
        addTorus(torus, {}, 0.33F, tubeRadius - 1e-6F * float(made), std::min(tori.segments - made, 1000), tori.rows);
    return toGeometry(std::move(torus));
}

} // namespace

Asset gridOf(const Tori &tori) {
    Asset asset;
    QRandomGenerator random(1);
    for (int index = 0; index < tori.materials; ++index) {
        Material &material = asset.materials.emplace_back();
        material.properties.values = {{"metallicFactor", 0.0}, {"roughnessFactor", 0.5}};
        if (tori.imageSide > 0)
            addTexture(asset, material, "baseColorTexture", tori.imageSide, index);
        else
            material.properties.values["baseColorFactor"] =
                glm::vec4(random.bounded(1.0), random.bounded(1.0), random.bounded(1.0), 1);
    }
    for (int index = 0; index < tori.meshes; ++index)
        asset.meshes.push_back({{}, {torus(tori, index)}});
    const int side = int(std::ceil(std::cbrt(tori.nodes)));
    for (int index = 0; index < tori.nodes; ++index) {
        const glm::ivec3 cell(index % side, index / side % side, index / side / side);
        asset.nodes.push_back(
            {.name = QString("part %1").arg(index), .transform = {cell}, .mesh = index % tori.meshes});
    }
    return asset;
}

Asset sharedMeshes(int nodes) {
    return gridOf({.nodes = nodes, .meshes = 20, .materials = 20, .segments = 6, .rows = 4});
}

Asset separateMeshes(int count) {
    return gridOf({.nodes = count, .meshes = count, .materials = 10, .segments = 6, .rows = 6});
}

Asset withFirstNodeAnimated(Asset asset) {
    asset.animations.push_back(
        {clipName, {{.target = NodeTarget{0}, .times = {0, 1}, .values = {0, 0, 0, 0, 0.3F, 0}}}});
    return asset;
}

Asset animatedSkin(int vertices) {
    constexpr int verticesAround = 100;
    Asset asset = gridOf({.segments = vertices / verticesAround - 1, .rows = verticesAround - 1});
    Geometry &geometry = asset.meshes[0].geometries[0];
    std::vector<glm::vec4> weights(geometry.vertexCount());
    for (size_t index = 0; index < weights.size(); ++index) {
        const float across = geometry.attribute(Semantic::Position)->at(index).x + 0.5F;
        weights[index] = {across, 1 - across, 0, 0};
    }
    geometry.setAttribute(Semantic::BoneIndex, 0,
                          DataView::fromFloats(std::vector(weights.size(), glm::vec4(0, 1, 0, 0))));
    geometry.setAttribute(Semantic::BoneWeight, 0, DataView::fromFloats(std::move(weights)));
    asset.nodes = {{.name = "moving joint"}, {.name = "fixed joint"}, {.mesh = 0, .skin = 0}};
    asset.skins.push_back({{}, {0, 1}, {glm::mat4(1), glm::mat4(1)}});
    return withFirstNodeAnimated(std::move(asset));
}

Asset variedModel(int number) {
    Asset asset = gridOf({.segments = 32 + number, .rows = 16});
    Material &material = asset.materials[0];
    const int side = 256 << (number % 2);
    addTexture(asset, material, "baseColorTexture", side, 2 * number);
    if (number % 3 == 0)
        addTexture(asset, material, "normalTexture", side, 2 * number + 1);
    if (number % 4 == 0)
        material.properties.values["clearcoatFactor"] = 1.0;
    if (number % 5 == 0)
        material.properties.values["sheenColorFactor"] = glm::vec3(0.5);
    if (number % 7 == 0)
        material.properties.values["transmissionFactor"] = 0.5;
    return asset;
}
