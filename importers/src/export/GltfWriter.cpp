#include "Conform.h"
#include "GltfParts.h"

#include "gltf/Container.h"

namespace Vitrine::Export {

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
    QStringList required = writeTextures(asset, root, data, output, binary);
    writeMeshes(asset, root, data);
    writeAnimations(asset, root, data);
    for (const QString &name : copySourceNotes(asset, root, output))
        required << name;
    required.removeDuplicates();
    for (const QString &name : required)
        root.append("extensionsRequired", name);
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
