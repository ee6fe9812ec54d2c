#include "Output.h"

#include "writing/StoredImage.h"

#include <Asset/Usage.h>
#include <Importers/NearestPbr.h>

#include <numbers>

namespace Vitrine::Export {
namespace {

constexpr glm::vec3 missingColor{1, 0, 1};

bool lacksImage(const TextureRef &reference, const Asset &asset) {
    const int image = imageOf(reference, asset);
    return image < 0 || (asset.images[image].pixels.isNull() && asset.images[image].encoded.empty());
}

/// The ray tracer takes texels for linear light, and glTF takes them for sRGB.
Image encodedAsSrgb(const Image &image) {
    std::array<uchar, 256> table{};
    for (size_t level = 0; level < table.size(); ++level)
        table[level] = uchar(std::lround(255 * toDisplay(glm::vec3(float(level) / 255)).x));
    QImage pixels = Writing::pixelsOf(image).convertToFormat(QImage::Format_RGB888);
    for (int y = 0; y < pixels.height(); ++y) {
        for (uchar &level : std::span(pixels.scanLine(y), 3 * size_t(pixels.width())))
            level = table[level];
    }
    return {image.name, image.place, image.path, {}, pixels};
}

Properties fromRayTraced(const Properties &source) {
    // Its reflections take the surface's colour, as those of a metal do.
    const double mirror = source.value("reflection").toFloat();
    Properties result{{{"metallicFactor", mirror}, {"roughnessFactor", std::max(0.6 - mirror, 0.05)}}};
    if (const TextureRef *texture = source.texture("color"))
        result.textures["baseColorTexture"] = *texture;
    else
        result.values["baseColorFactor"] = glm::vec4(glm::vec3(source.value("color").toVec4(glm::vec4(1))), 1);
    return result;
}

Properties fromGlsl(const Properties &source) {
    const double shine = std::clamp(source.value("uSpecular").toFloat(), 0.0F, 1.0F);
    Properties result{{{"metallicFactor", 0.0}, {"roughnessFactor", 1 - 0.5 * shine}}};
    if (const TextureRef *texture = source.texture("uTexture"))
        result.textures["baseColorTexture"] = *texture;
    return result;
}

void approximateRayTracedScene(Asset &asset, Output &output) {
    for (Light &light : asset.lights)
        light.intensity *= std::numbers::pi_v<float>; // glTF divides diffuse light by π, and the ray tracer does not.
    std::optional<int> magenta;
    for (Node &node : asset.nodes) {
        if (node.shape < 0)
            continue;
        const Shape::Kind kind = asset.shapes[std::exchange(node.shape, -1)].kind;
        if (kind == Shape::Kind::Plane)
            output.warn("an endless plane is written as a square");
        if (node.mesh < 0)
            continue;
        for (Geometry &geometry : asset.meshes[node.mesh].geometries) {
            if (geometry.material >= 0)
                continue;
            if (!magenta) {
                magenta = int(asset.materials.size());
                asset.materials.push_back({"Missing", PbrShading(), fromRayTraced({{{"color", missingColor}}})});
            }
            geometry.material = *magenta;
        }
    }
}

} // namespace

void approximateWithPbr(Asset &asset, Output &output) {
    std::vector<bool> linearImages(asset.images.size());
    for (Material &material : asset.materials) {
        if (std::holds_alternative<RayTracedShading>(material.shading)) {
            output.warn("the ray tracer's shading is not kept: materials get the nearest values");
            if (const TextureRef *texture = material.properties.texture("color");
                texture && lacksImage(*texture, asset)) {
                material.properties.textures.clear();
                material.properties.values["color"] = missingColor;
            }
            material.properties = fromRayTraced(material.properties);
            for (const auto &[name, reference] : material.properties.textures) {
                if (const int image = asset.textures[reference.texture].image; image >= 0)
                    linearImages[image] = true;
            }
            material.shading = PbrShading();
        } else if (const auto *glsl = std::get_if<GlslShading>(&material.shading)) {
            if (!glsl->fragment.code.isEmpty())
                output.warn(QString("the shaders and uniforms of \"%1\" are not kept: it gets a matte material with "
                                    "its texture")
                                .arg(material.name));
            else
                output.warn("Phong shading is not kept: materials get the nearest values");
            material.properties = fromGlsl(material.properties);
            material.shading = PbrShading();
        }
    }
    for (size_t image = 0; image < linearImages.size(); ++image) {
        if (linearImages[image])
            asset.images[image] = encodedAsSrgb(asset.images[image]);
    }
    if (!asset.shapes.empty())
        approximateRayTracedScene(asset, output);
    if (asset.sky)
        output.warn("the environment is not kept");
}

} // namespace Vitrine::Export

void Vitrine::useNearestPbr(Asset &asset) {
    Export::Output unused;
    Export::approximateWithPbr(asset, unused);
}
