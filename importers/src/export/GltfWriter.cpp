#include "Conform.h"
#include "GltfParts.h"

#include "gltf/Container.h"
#include "writing/StoredImage.h"

#include <Vitrine/Parallel.h>

namespace Vitrine::Export {
namespace {

void writeImages(const Asset &asset, JsonTree &root, GltfData &data, Output &output, bool binary) {
    std::vector<Writing::StoredImage> stored(asset.images.size());
    parallelFor(stored.size(), [&](size_t index) { stored[index] = Writing::store(asset.images[index]); });
    for (size_t index = 0; index < stored.size(); ++index) {
        const Writing::StoredImage &image = stored[index];
        if (asset.images[index].pixels.format() == QImage::Format_RGBA32FPx4)
            output.warn("glTF has no HDR images, so they are written with 8 bits");
        JsonTree object = JsonTree::named(asset.images[index].name);
        if (binary) {
            object.set("bufferView", data.addView(image.bytes)).set("mimeType", image.mimeType());
        } else {
            const QString path = output.addBeside('_' + QString::number(index) + image.suffix(), image.bytes);
            object.set("uri", Writing::relativeUri(output.path, path));
        }
        root.append("images", std::move(object.keyed(asset.images[index].key)));
    }
}

} // namespace

void writeGltf(Asset asset, Output &output, bool binary) {
    approximateWithPbr(asset, output);
    conformMaterials(asset, output);
    conformMeshes(asset, output);
    conformNodes(asset, output);
    conformAnimations(asset, output);

    JsonTree root;
    root.set("asset/version", "2.0").set("asset/generator", "Vitrine");
    GltfData data(root);
    writeNodes(asset, root, data);
    writeMaterials(asset, root);
    writeImages(asset, root, data, output, binary);
    writeMeshes(asset, root, data);
    writeAnimations(asset, root, data);
    copySourceNotes(asset, root, output);
    for (const QString &name : root.extensionNames())
        root.append("extensionsUsed", name);

    const QByteArray &bytes = data.bytes();
    if (!bytes.isEmpty()) {
        JsonTree buffer;
        buffer.set("byteLength", size_t(bytes.size()));
        if (!binary)
            buffer.set("uri", Writing::relativeUri(output.path, output.addBeside(".bin", bytes)));
        root.append("buffers", std::move(buffer));
    }
    const QByteArray json = root.text(!binary);
    output.files.push_back(
        {output.path,
         binary ? Gltf::packGlb(output.path, json, bytes.isEmpty() ? bytes : Gltf::binaryChunk(bytes)) : json});
}

} // namespace Vitrine::Export
