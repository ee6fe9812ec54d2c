#include <Importers/GltfSource.h>

#include "Container.h"

#include <Vitrine/Files.h>

#include <QFileInfo>

namespace Vitrine {

std::unique_ptr<JsonDocument> gltfSourceOf(const Asset &asset) {
    if (asset.format != "gltf" || (asset.unpackedFile.empty() && !QFileInfo::exists(asset.path)))
        return {};
    const Gltf::Container container(asset.path, asset.unpackedFile.empty() ? readFile(asset.path) : asset.unpackedFile);
    return container.glbVersion == 1 ? nullptr : std::make_unique<JsonDocument>(asset.path, container.json);
}

QStringList stringsAt(const JsonDocument &source, const QString &pointer) {
    const JsonValue *list = source.find(pointer);
    QStringList strings;
    for (unsigned i = 0; list && list->IsArray() && i < list->Size(); ++i)
        strings << ((*list)[i].IsString() ? toQString((*list)[i]) : QString());
    return strings;
}

} // namespace Vitrine
