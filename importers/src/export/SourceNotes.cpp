#include "GltfParts.h"

#include "gltf/Container.h"
#include "gltf/Schema.h"

#include <Vitrine/Files.h>

#include <QFileInfo>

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

    /// If some were left out, the indices no longer agree.
    template <typename T>
    void copyExtras(const QString &path, const std::vector<T> &parts) {
        const JsonValue *list = m_source.find('/' + path);
        for (unsigned i = 0; list && list->IsArray() && list->Size() <= parts.size() && i < list->Size(); ++i) {
            const JsonValue *name = findMember((*list)[i], "name");
            if (!name || !name->IsString() || toQString(*name) == parts[i].name)
                copyExtras(&(*list)[i], QString("%1/%2/").arg(path).arg(i));
        }
    }

    size_t copied = 0;

private:
    const JsonDocument &m_source;
    JsonTree &m_root;
};

void warnOfOwnAttributes(const JsonValue &value, Output &output) {
    for (const char *list : {"meshes", "primitives"}) {
        if (const JsonValue *items = findMember(value, list); items && items->IsArray()) {
            for (const JsonValue &item : items->GetArray())
                warnOfOwnAttributes(item, output);
        }
    }
    if (const JsonValue *attributes = findMember(value, "attributes"); attributes && attributes->IsObject()) {
        for (const auto &member : attributes->GetObject()) {
            if (toQString(member.name).startsWith('_'))
                output.warn("the vertex attribute " + toQString(member.name) + " is not kept");
        }
    }
}

QStringList stringsAt(const JsonDocument &source, const QString &pointer) {
    const JsonValue *list = source.find(pointer);
    QStringList strings;
    for (unsigned i = 0; list && list->IsArray() && i < list->Size(); ++i)
        strings << ((*list)[i].IsString() ? toQString((*list)[i]) : QString());
    return strings;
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

QStringList copySourceNotes(const Asset &asset, JsonTree &root, Output &output) {
    if (asset.format != "gltf" || (asset.unpackedFile.empty() && !QFileInfo::exists(asset.path)))
        return {};
    const Gltf::Container container(asset.path, asset.unpackedFile.empty() ? readFile(asset.path) : asset.unpackedFile);
    if (container.glbVersion == 1)
        return {};
    const JsonDocument source(asset.path, container.json);
    const QStringList required = followExtensions(source, root);
    warnOfViewKeys(source, output);
    warnOfExtensions(source, root.extensionNames(), output);
    warnOfOwnAttributes(source.root(), output);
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
