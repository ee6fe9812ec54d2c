#include "GltfParts.h"

#include "gltf/Schema.h"
#include "writing/StoredImage.h"

#include <Vitrine/Parallel.h>

namespace Vitrine::Export {
namespace {

JsonTree toJson(const Sampler &sampler) {
    JsonTree object;
    object.set("magFilter", Gltf::filterCodes[size_t(sampler.magFilter)])
        .set("minFilter", Gltf::filterCodes[2 * size_t(sampler.mipFilter) + size_t(sampler.minFilter)])
        .set("wrapS", Gltf::wrapCodes[size_t(sampler.wrapU)])
        .set("wrapT", Gltf::wrapCodes[size_t(sampler.wrapV)]);
    return object;
}

std::vector<Writing::StoredImage> writeImages(const Asset &asset, JsonTree &root, GltfData &data, Output &output,
                                              bool binary) {
    // A model of another format has not asked for any extension, so it should open in readers that have none.
    const bool mayExtend = data.packing() ? !data.packing()->plain : asset.format == "gltf";
    const auto kinds = mayExtend ? Writing::ImageKinds::WithExtensions : Writing::ImageKinds::Plain;
    std::vector<Writing::StoredImage> stored(asset.images.size());
    parallelFor(stored.size(), [&](size_t index) { stored[index] = Writing::store(asset.images[index], kinds); });
    for (size_t index = 0; index < stored.size(); ++index) {
        const Writing::StoredImage &image = stored[index];
        if (asset.images[index].pixels.format() == QImage::Format_RGBA32FPx4)
            output.warn("glTF has no HDR images, so they are written with 8 bits");
        JsonTree object = JsonTree::named(asset.images[index].name);
        if (binary) {
            object.set("bufferView", data.addView(image.bytes));
        } else {
            const QString path = output.addBeside('_' + QString::number(index) + image.format.suffix, image.bytes);
            object.set("uri", Writing::relativeUri(output.path, path));
        }
        if (binary || image.format.extension)
            object.set("mimeType", image.format.mimeType);
        root.append("images", std::move(object.keyed(asset.images[index].key)));
    }
    return stored;
}

} // namespace

QStringList writeTextures(const Asset &asset, JsonTree &root, GltfData &data, Output &output, bool binary) {
    const std::vector<Writing::StoredImage> stored = writeImages(asset, root, data, output, binary);
    QStringList required;
    std::vector<Sampler> samplers;
    for (const Texture &texture : asset.textures) {
        const size_t sampler = std::ranges::find(samplers, texture.sampler) - samplers.begin();
        if (sampler == samplers.size())
            root.append("samplers", toJson(samplers.emplace_back(texture.sampler)));
        JsonTree object = JsonTree::named(texture.name);
        const char *extension = stored[texture.image].format.extension;
        object.set(extension ? QString("extensions/%1/source").arg(extension) : "source", texture.image);
        if (extension && texture.fallbackImage >= 0 && !stored[texture.fallbackImage].format.extension)
            object.set("source", texture.fallbackImage);
        else if (extension)
            required << extension;
        root.append("textures", std::move(object.set("sampler", sampler).keyed(texture.key)));
    }
    return required;
}

} // namespace Vitrine::Export
