#include "Atlas.h"
#include "FlatMesh.h"

#include "writing/JsonText.h"
#include "writing/StoredImage.h"

#include <Vitrine/PbrModel.h>

namespace Vitrine::Export {
namespace {

using namespace Writing;

constexpr const char *enginePhong = "../Engine/Shaders/Phong";
/// The engine's highlight is very wide, so even a polished surface gets only this much of it.
constexpr float mostSpecular = 0.25F;

/// What an `.omat` holds.
struct Omat {
    GlslShading shaders;
    StoredImage texture;
    std::map<QString, Value> uniforms;
};

const Image *imageOf(const Asset &asset, const TextureRef *reference) {
    const int image = reference && reference->texture >= 0 ? asset.textures[reference->texture].image : -1;
    return image < 0 ? nullptr : &asset.images[image];
}

void warnOfLosses(const Asset &asset, Output &output) {
    const bool morphs = std::ranges::any_of(asset.meshes, [](const Mesh &mesh) { return !mesh.morphWeights.empty(); });
    QStringList lost;
    for (const auto &[name, present] : {std::pair("node hierarchy", asset.nodes.size() > 1),
                                        {"other scenes", asset.scenes.size() > 1},
                                        {"skins", !asset.skins.empty()},
                                        {"morph targets", morphs},
                                        {"animations", !asset.animations.empty()},
                                        {"cameras", !asset.cameras.empty()},
                                        {"lights", !asset.lights.empty()},
                                        {"material variants", !asset.variants.empty()}}) {
        if (present)
            lost << name;
    }
    if (!lost.isEmpty())
        output.warn("an .omesh is one mesh at rest; not kept: " + lost.join(", "));
}

Swatch swatchOf(const Asset &asset, const Material &material, Output &output) {
    const glm::vec4 color =
        pbrValue(material, usesSpecularGlossiness(material) ? "diffuseFactor" : "baseColorFactor").toVec4();
    Swatch swatch{.tint = {toDisplay(color), 1}};
    const TextureRef *texture = colorTextureOf(material);
    if (const Image *image = imageOf(asset, texture)) {
        swatch.image = pixelsOf(*image).convertToFormat(QImage::Format_RGBX8888);
        swatch.sampler = asset.textures[texture->texture].sampler;
    }
    if (const auto *custom = std::get_if<CustomShading>(&material.shading))
        output.warn(QString("the custom material %1 is not kept: its base colour is").arg(custom->type));
    if (material.alphaMode != AlphaMode::Opaque || pbrValue(material, "transmissionFactor").toFloat() > 0)
        output.warn("an .omat has no transparency");
    return swatch;
}

/// Bakes the colours of all materials into one texture, and moves the mesh's texture coordinates to it.
Omat bakeMaterials(const Asset &asset, FlatMesh &mesh, Output &output) {
    output.warn("an .omat has one texture and Phong shading, so only the base colours are kept");
    const Material fallback;
    std::map<int, size_t> swatchIndices;
    std::vector<Swatch> swatches;
    double smoothness = 0;
    for (size_t i = 0; i < mesh.vertices.size(); ++i) {
        const auto [entry, isNew] = swatchIndices.try_emplace(mesh.materials[i], swatches.size());
        if (isNew) {
            const Material &material = mesh.materials[i] < 0 ? fallback : asset.materials[mesh.materials[i]];
            swatches.push_back(swatchOf(asset, material, output));
            smoothness += 1 - std::clamp(pbrValue(material, "roughnessFactor").toFloat(), 0.0F, 1.0F);
        }
        Swatch &swatch = swatches[entry->second];
        swatch.low = glm::min(swatch.low, mesh.vertices[i].uv);
        swatch.high = glm::max(swatch.high, mesh.vertices[i].uv);
    }
    const Atlas atlas(swatches);
    if (atlas.scaledDown)
        output.warn(
            QString("textures are scaled down to fit one image of at most %1 pixels a side").arg(Atlas::maxSide));
    for (size_t i = 0; i < mesh.vertices.size(); ++i) {
        const Atlas::Placement &placement = atlas.placements[swatchIndices[mesh.materials[i]]];
        mesh.vertices[i].uv = mesh.vertices[i].uv * placement.scale + placement.offset;
    }
    return {{},
            store({.pixels = atlas.image.convertToFormat(QImage::Format_RGB888)}),
            {{"uSpecular", mostSpecular * smoothness / double(swatches.size())}}};
}

QByteArray reference(const Output &output, const QString &file) {
    return stringText(pathFromBinaries(output.path, file));
}

QString writeOmat(const Omat &omat, Output &output) {
    QByteArray shader = stringText(enginePhong);
    if (!omat.shaders.fragment.code.isEmpty()) {
        output.addBeside(".vert", omat.shaders.vertex.code);
        shader = reference(output, output.addBeside(".frag", omat.shaders.fragment.code).chopped(5));
    }
    QByteArray text = "{\n    \"shader\": " + shader + ",\n";
    if (!omat.texture.bytes.isEmpty())
        text += "    \"texture\": " +
                reference(output, output.addBeside(QString("_0") + omat.texture.format.suffix, omat.texture.bytes)) +
                ",\n";
    QByteArrayList uniforms;
    for (const auto &[name, value] : omat.uniforms)
        uniforms << "\n        " + stringText(name) + ": " + uniformText(value);
    return output.addBeside(".omat", text + "    \"uniforms\": {" + uniforms.join(',') + "\n    }\n}\n");
}

QByteArray meshText(const FlatMesh &mesh, const QByteArray &material) {
    QByteArray text = "{\n    \"material\": " + material + ",\n    \"vertices\": [";
    for (const auto &[position, normal, uv] : mesh.vertices) {
        QByteArrayList numbers;
        for (const float number : {position.x, position.y, position.z, normal.x, normal.y, normal.z, uv.x, uv.y})
            numbers << floatText(number);
        text += "\n        " + listText(numbers) + ',';
    }
    text.chop(1);
    text += "\n    ],\n    \"indices\": [";
    for (const glm::uvec3 &triangle : mesh.triangles)
        text +=
            "\n        " +
            listText({QByteArray::number(triangle.x), QByteArray::number(triangle.y), QByteArray::number(triangle.z)}) +
            ',';
    text.chop(1);
    text += "\n    ]\n}\n";
    return text;
}

} // namespace

void writeOmesh(Asset asset, Output &output) {
    const auto *glsl =
        asset.materials.size() == 1 ? std::get_if<GlslShading>(&asset.materials.front().shading) : nullptr;
    if (!glsl)
        approximateWithPbr(asset, output);
    warnOfLosses(asset, output);
    FlatMesh mesh(asset, output);
    Omat omat;
    if (glsl) {
        const Image *image = imageOf(asset, colorTextureOf(asset.materials.front()));
        omat = {*glsl, image ? store(*image) : StoredImage(), asset.materials.front().properties.values};
    } else {
        omat = bakeMaterials(asset, mesh, output);
    }
    QByteArray text = meshText(mesh, reference(output, writeOmat(omat, output)));
    output.files.push_back({output.path, std::move(text)});
}

} // namespace Vitrine::Export
