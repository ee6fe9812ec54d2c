#include "Conform.h"
#include "GltfParts.h"

#include "gltf/Container.h"

namespace Vitrine::Export {

namespace {

void conform(Asset &asset, Output &output) {
    approximateWithPbr(asset, output);
    conformMaterials(asset, output);
    conformMeshes(asset, output);
    conformNodes(asset, output);
    conformAnimations(asset, output);
}

} // namespace

void writeGltf(Asset asset, Output &output, bool binary, const Packing *packing) {
    conform(asset, output);
    JsonTree root;
    root.set("asset/version", "2.0").set("asset/generator", "Vitrine");
    GltfData data(root, packing);
    writeNodes(asset, root, data);
    writeMaterials(asset, root);
    QStringList required = writeTextures(asset, root, data, output, binary);
    required << writeMeshes(asset, root, data);
    writeAnimations(asset, root, data);
    required << data.finish();
    if (const QStringList stillRequired = copySourceNotes(asset, root, output, packing); !packing || !packing->plain)
        required << stillRequired;
    required.removeDuplicates();
    for (const QString &name : required)
        root.append("extensionsRequired", name);
    QStringList used = root.extensionNames() + required;
    used.removeDuplicates();
    for (const QString &name : used)
        root.append("extensionsUsed", name);

    const QByteArray &bytes = data.bytes();
    if (!bytes.isEmpty()) {
        JsonTree buffer;
        buffer.set("byteLength", size_t(bytes.size()));
        if (!binary)
            buffer.set("uri", Writing::relativeUri(output.path, output.addBeside(".bin", bytes)));
        root.append("buffers", std::move(buffer));
    }
    if (data.unpackedSize() > 0) {
        JsonTree unpacked;
        unpacked.set("byteLength", data.unpackedSize()).set("extensions/EXT_meshopt_compression/fallback", true);
        root.append("buffers", std::move(unpacked));
    }
    const QByteArray json = root.text(!binary && !packing);
    output.files.push_back(
        {output.path,
         binary ? Gltf::packGlb(output.path, json, bytes.isEmpty() ? bytes : Gltf::binaryChunk(bytes)) : json});
}

} // namespace Vitrine::Export

Vitrine::Asset Vitrine::conformedToGltf(Asset asset, const QString &path, Diagnostics &warnings) {
    Export::Output output{path};
    Export::conform(asset, output);
    if (std::exchange(asset.pointSpacing, 0) > 0)
        output.warn("glTF has no size for points, so they are one pixel");
    warnings.insert(warnings.end(), output.warnings.begin(), output.warnings.end());
    asset.toneMapping = ToneMapping::Neutral;
    asset.sky.reset();
    return asset;
}
