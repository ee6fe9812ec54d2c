#include "Conform.h"

#include "gltf/Schema.h"
#include "writing/StoredImage.h"

#include <Vitrine/PbrModel.h>

namespace Vitrine::Export {
namespace {

/// Returns each texture's new index, or -1.
std::vector<int> keepShownTextures(Asset &asset, Output &output) {
    std::vector<Image> images;
    std::vector<int> imageIndices(asset.images.size(), -1);
    for (int index = 0; index < int(asset.images.size()); ++index) {
        if (std::ranges::count(asset.textures, index, &Texture::image) +
                std::ranges::count(asset.textures, index, &Texture::fallbackImage) ==
            0)
            continue;
        Image &image = asset.images[index];
        image.pixels = Writing::pixelsOf(image);
        if (image.pixels.isNull())
            continue;
        imageIndices[index] = int(images.size());
        images.push_back(image);
    }
    std::vector<Texture> textures;
    std::vector<int> indices;
    for (Texture texture : asset.textures) {
        const QString name = texture.image < 0 ? texture.name : asset.images[texture.image].name;
        for (int *image : {&texture.image, &texture.fallbackImage})
            *image = *image < 0 ? -1 : imageIndices[*image];
        if (texture.image < 0)
            std::swap(texture.image, texture.fallbackImage);
        indices.push_back(texture.image < 0 ? -1 : int(textures.size()));
        if (texture.image >= 0)
            textures.push_back(texture);
        else
            output.warn(QString("the texture %1 is left out: it has no image that can be read")
                            .arg(name.isEmpty() ? QString::number(indices.size() - 1) : '"' + name + '"'));
    }
    asset.images = std::move(images);
    asset.textures = std::move(textures);
    return indices;
}

void renumber(Properties &properties, const std::vector<int> &indices) {
    for (auto &[name, reference] : properties.textures)
        reference.texture = reference.texture < 0 ? -1 : indices[reference.texture];
    std::erase_if(properties.textures, [](const auto &entry) { return entry.second.texture < 0; });
}

void keepPbrTextures(Material &material, Output &output) {
    std::erase_if(material.properties.textures, [&](const auto &entry) {
        const bool known =
            std::ranges::any_of(pbrTextures(), [&](const PbrTexture &model) { return entry.first == model.name; });
        if (!known && !entry.first.startsWith('$'))
            output.warn(QString("glTF has no texture slot \"%1\"").arg(entry.first));
        return !known;
    });
}

void conformValues(Material &material, Output &output) {
    auto &values = material.properties.values;
    const glm::vec3 emission = pbrValue(material, "emissiveFactor").toVec4();
    if (const float peak = std::max({emission.r, emission.g, emission.b}); peak > 1) {
        values["emissiveStrength"] = double(peak * pbrValue(material, "emissiveStrength").toFloat());
        values["emissiveFactor"] = emission / peak;
    }
    for (const PbrValue &model : pbrValues()) {
        const auto found = values.find(model.name);
        if (found == values.end())
            continue;
        Value value = model.fallback;
        for (qsizetype i = 0; i < std::min(value.numbers.size(), found->second.numbers.size()); ++i) {
            const double number = found->second.numbers[i];
            const double least = model.name == QLatin1String("ior") && number != 0 ? 1 : model.min;
            if (std::isfinite(number))
                value.numbers[i] = std::clamp(number, least, model.max);
            if (value.numbers[i] != number)
                output.warn(QString("%1 is brought into the range that glTF allows").arg(model.name));
        }
        found->second = value;
        const QString texture = Gltf::textureHolding(model.gltfPath);
        if ((!texture.isEmpty() && !material.properties.texture(texture)) ||
            (model.name == QLatin1String("attenuationDistance") && value.toFloat() == 0))
            values.erase(found);
    }
    material.alphaCutoff = std::max(material.alphaCutoff, 0.0F);
}

} // namespace

void conformMaterials(Asset &asset, Output &output) {
    const std::vector<int> indices = keepShownTextures(asset, output);
    for (Material &material : asset.materials) {
        renumber(material.properties, indices);
        if (auto *custom = std::get_if<CustomShading>(&material.shading))
            renumber(custom->properties, indices);
        keepPbrTextures(material, output);
        conformValues(material, output);
    }
}

} // namespace Vitrine::Export
