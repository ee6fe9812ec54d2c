#include "Readers.h"
#include "assimp/AssimpImporter.h"

#include <QVersionNumber>

namespace Vitrine {
namespace {

using namespace Gltf;

/// Version 1.0 has its objects by name, and need not say its version.
bool isVersion1(const Field &root) {
    const Field version = root["asset"]["version"];
    if (!version)
        return root["meshes"] && root["meshes"].json().IsObject();
    return version.json().IsNumber() ? version.number() < 2
                                     : QVersionNumber::fromString(version.string()).majorVersion() == 1;
}

void checkVersion(const Field &root) {
    if (!root["asset"])
        root.fail("this is not glTF: \"asset\" is missing");
    const Field version = root["asset"].required("version");
    if (QVersionNumber::fromString(version.string()).majorVersion() != 2)
        version.fail(QString("glTF version \"%1\" is not supported").arg(version.string()));
    const Field least = root["asset"]["minVersion"];
    if (QVersionNumber::fromString(least.string()).normalized() > QVersionNumber(2))
        least.warn(
            QString("the file needs a reader of glTF %1, so what is new since 2.0 is missing").arg(least.string()));
}

} // namespace

Asset importGltf(ImportContext &context) {
    Container container(context.path(), context.read(context.path()));
    if (container.glbVersion == 1)
        return importAssimp(context);
    Document document(context, std::move(container));
    if (isVersion1(document.root()))
        return importAssimp(context);
    checkVersion(document.root());
    checkExtensions(document);
    context.checkpoint(0.2);

    Buffers buffers(document);
    Accessors accessors(document, buffers);
    Asset asset{"gltf"};
    readTextures(document, buffers, asset);
    readMaterials(document, asset);
    readMeshes(document, buffers, accessors, asset);
    readCameras(document, asset);
    readLights(document, asset);
    readNodes(document, accessors, asset);
    readSkins(document, accessors, asset);
    readAnimations(document, accessors, asset);
    return asset;
}

} // namespace Vitrine
