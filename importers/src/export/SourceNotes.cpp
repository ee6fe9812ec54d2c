#include "GltfParts.h"

#include "gltf/Schema.h"

#include <Importers/GltfSource.h>
#include <Vitrine/PartNames.h>

namespace Vitrine::Export {
namespace {

size_t countExtras(const JsonValue &value) {
    size_t count = 0;
    if (value.IsArray()) {
        for (const JsonValue &element : value.GetArray())
            count += countExtras(element);
    } else if (value.IsObject()) {
        for (const auto &member : value.GetObject())
            count += member.name == "extras" ? 1 : countExtras(member.value);
    }
    return count;
}

class NoteCopier {
public:
    NoteCopier(const JsonDocument &source, JsonTree &root) : m_source(source), m_root(root) {}

    void copyExtras(const JsonValue *owner, const QString &path) {
        if (const JsonValue *extras = owner ? findMember(*owner, "extras") : nullptr) {
            m_root.set(path + "extras", JsonTree(*extras));
            ++copied;
        }
    }

    /// If some were left out, the indices no longer agree, and a part is known by its place or a name of its own.
    template <typename T>
    void copyExtras(const QString &path, const std::vector<T> &parts) {
        const JsonValue *list = m_source.find('/' + path);
        const QStringList names = namesOf(parts);
        for (unsigned i = 0; list && list->IsArray() && i < list->Size(); ++i) {
            if (!findMember((*list)[i], "extras"))
                continue;
            const JsonValue *given = findMember((*list)[i], "name");
            const QString name = given && given->IsString() ? toQString(*given) : QString();
            qsizetype index = -1;
            if constexpr (std::is_same_v<T, Material>) {
                const QString pointer = QString("/materials/%1").arg(i);
                index =
                    std::ranges::find(parts, pointer, [](const T &part) { return part.place.pointer; }) - parts.begin();
            } else if (list->Size() <= parts.size() && (name.isEmpty() || name == names[i])) {
                index = i;
            } else if (!name.isEmpty() && names.count(name) == 1) {
                index = names.indexOf(name);
            }
            if (index >= 0 && index < names.size())
                copyExtras(&(*list)[i], QString("%1/%2/").arg(path).arg(index));
        }
    }

    size_t copied = 0;

private:
    const JsonDocument &m_source;
    JsonTree &m_root;
};

void warnOfOwnAttributes(const JsonValue &value, const QStringList &kept, Output &output) {
    for (const char *list : {"meshes", "primitives"}) {
        if (const JsonValue *items = findMember(value, list); items && items->IsArray()) {
            for (const JsonValue &item : items->GetArray())
                warnOfOwnAttributes(item, kept, output);
        }
    }
    if (const JsonValue *attributes = findMember(value, "attributes"); attributes && attributes->IsObject()) {
        for (const auto &member : attributes->GetObject()) {
            if (toQString(member.name).startsWith('_') && !kept.contains(toQString(member.name)))
                output.warn("the vertex attribute " + toQString(member.name) + " is not kept");
        }
    }
}

/// KDAB's extensions keep the name that the source has for them, and all that were required stay so: those are
/// returned.
QStringList followExtensions(const JsonDocument &source, JsonTree &root) {
    const QStringList required = stringsAt(source, "/extensionsRequired");
    const QStringList used = stringsAt(source, "/extensionsUsed") + required;
    for (const auto &[name, olderName] : Gltf::kuesaExtensions) {
        if (used.contains(name))
            root.renameExtension(olderName, name);
        else if (used.contains(olderName))
            root.renameExtension(name, olderName);
    }
    QStringList kept;
    for (const QString &name : root.extensionNames()) {
        if (required.contains(name) || (name == "KHR_animation_pointer" && required.contains("EXT_property_animation")))
            kept << name;
    }
    return kept;
}

void warnOfViewKeys(const JsonDocument &source, Output &output) {
    const JsonValue *views = source.find("/bufferViews");
    for (unsigned i = 0; views && views->IsArray() && i < views->Size(); ++i) {
        const JsonValue *extensions = findMember((*views)[i], "extensions");
        if (extensions && (findMember(*extensions, Gltf::kuesaAssetKey.name) ||
                           findMember(*extensions, Gltf::kuesaAssetKey.olderName)))
            return output.warn("the keys of buffer views are not kept, as the views now hold other bytes");
    }
}

void warnOfExtensions(const JsonDocument &source, const QStringList &written, Output &output) {
    QStringList lost;
    for (const QString &name : stringsAt(source, "/extensionsUsed")) {
        if (name == "EXT_property_animation")
            output.warn("EXT_property_animation is written as KHR_animation_pointer");
        else if (!written.contains(name))
            lost << name;
    }
    if (!lost.isEmpty())
        output.warn("the file is written without " + lost.join(", "));
}

} // namespace

QStringList copySourceNotes(const Asset &asset, JsonTree &root, Output &output, const Packing *packing) {
    const std::unique_ptr<JsonDocument> document = gltfSourceOf(asset);
    if (!document)
        return {};
    const JsonDocument &source = *document;
    const QStringList required = followExtensions(source, root);
    warnOfViewKeys(source, output);
    QStringList noLoss = root.extensionNames();
    if (packing) {
        noLoss << "KHR_draco_mesh_compression"
               << "EXT_meshopt_compression"
               << "KHR_meshopt_compression"
               << "KHR_mesh_quantization";
        for (const Gltf::ImageFormat &format : Gltf::imageFormats)
            noLoss << format.extension;
    }
    warnOfExtensions(source, noLoss, output);
    warnOfOwnAttributes(source.root(), asset.customAttributes, output);
    if (const JsonValue *copyright = source.find("/asset/copyright"); copyright && copyright->IsString())
        root.set("asset/copyright", toQString(*copyright));

    NoteCopier copier(source, root);
    copier.copyExtras(&source.root(), {});
    copier.copyExtras(source.find("/asset"), "asset/");
    copier.copyExtras("scenes", asset.scenes);
    copier.copyExtras("nodes", asset.nodes);
    copier.copyExtras("meshes", asset.meshes);
    copier.copyExtras("skins", asset.skins);
    copier.copyExtras("materials", asset.materials);
    copier.copyExtras("textures", asset.textures);
    copier.copyExtras("cameras", asset.cameras);
    copier.copyExtras("animations", asset.animations);
    copier.copyExtras("extensions/KHR_lights_punctual/lights", asset.lights);
    if (const size_t all = countExtras(source.root()); all > copier.copied)
        output.warn(QString("%1 of the file's %2 \"extras\" are not kept").arg(all - copier.copied).arg(all));
    return required;
}

} // namespace Vitrine::Export
