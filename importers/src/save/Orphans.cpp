#include "Orphans.h"

#include "JsonSplicer.h"

#include "gltf/Container.h"
#include "gltf/Schema.h"

#include <set>

namespace Vitrine::Save {
namespace {

/// One of a glTF's lists, and the members that hold an index into it.
struct Link {
    const char *list;
    const char *below;
    const char *key;
};
/// In the order in which they lose their users.
constexpr std::array links{Link{"/textures", "/materials", "index"}, Link{"/images", "/textures", "source"},
                           Link{"/bufferViews", "", "bufferView"}};

using References = std::map<QString, int>; ///< From a pointer to the index that stands there.

void findReferences(const JsonValue &value, const QString &pointer, const char *key, References &found) {
    for (unsigned i = 0; value.IsArray() && i < value.Size(); ++i) {
        if (value[i].IsObject())
            findReferences(value[i], pointer + '/' + QString::number(i), key, found);
    }
    if (!value.IsObject())
        return;
    for (const auto &member : value.GetObject()) {
        if (member.name == key && member.value.IsInt())
            found[pointer + '/' + key] = member.value.GetInt();
        else if (member.name != "extras" && (member.value.IsObject() || member.value.IsArray()))
            findReferences(member.value, pointer + '/' + Gltf::pointerToken(toQString(member.name)), key, found);
    }
}

References referencesIn(JsonSplicer &json, const char *below, const char *key) {
    References found;
    if (const JsonValue *start = json.find(below))
        findReferences(*start, below, key, found);
    return found;
}

int lengthOf(JsonSplicer &json, const char *list) {
    const JsonValue *value = json.find(list);
    return value && value->IsArray() ? int(value->Size()) : 0;
}

std::set<int> unusedIn(JsonSplicer &json, const Link &link) {
    std::set<int> unused;
    for (int index = 0, count = lengthOf(json, link.list); index < count; ++index)
        unused.insert(index);
    for (const auto &[pointer, index] : referencesIn(json, link.below, link.key))
        unused.erase(index);
    return unused;
}

void removeElements(JsonSplicer &json, const Link &link, const std::set<int> &removed) {
    std::map<QString, QByteArray> renumbered;
    for (const auto &[pointer, index] : referencesIn(json, link.below, link.key))
        renumbered[pointer] = QByteArray::number(index - std::distance(removed.begin(), removed.lower_bound(index)));
    json.replace(renumbered);
    QByteArrayList kept;
    for (int index = 0, count = lengthOf(json, link.list); index < count; ++index) {
        if (!removed.contains(index))
            kept << json.textAt(QString("%1/%2").arg(link.list).arg(index));
    }
    if (kept.isEmpty())
        json.remove(link.list);
    else
        json.replace({{link.list, '[' + kept.join(',') + ']'}});
}

struct ByteRange {
    qint64 offset = 0;
    qint64 length = 0;
};

/// By the pointer of each view, or of its compressed form, that lies in the binary chunk.
std::map<QString, ByteRange> rangesIn(JsonSplicer &json) {
    const auto number = [&](const QString &pointer) {
        const JsonValue *value = json.find(pointer);
        return value && value->IsNumber() ? qint64(std::clamp(value->GetDouble(), 0.0, 1e12)) : 0;
    };
    std::map<QString, ByteRange> ranges;
    for (const auto &[pointer, buffer] : referencesIn(json, "/bufferViews", "buffer")) {
        if (const QString owner = pointer.section('/', 0, -2); buffer == 0)
            ranges[owner] = {number(owner + "/byteOffset"), number(owner + "/byteLength")};
    }
    return ranges;
}

void cutOut(JsonSplicer &json, QByteArray &binary, std::vector<ByteRange> unused) {
    std::ranges::sort(unused, std::greater(), &ByteRange::offset);
    qint64 end = binary.size();
    for (const ByteRange &range : unused) {
        const std::map<QString, ByteRange> used = rangesIn(json);
        if (range.offset + range.length > end || std::ranges::any_of(used, [&](const auto &other) {
                return other.second.offset < range.offset + range.length &&
                       range.offset < other.second.offset + other.second.length;
            }))
            continue;
        // What follows must keep its alignment.
        const qint64 cut = range.length / 4 * 4;
        binary.replace(range.offset, range.length, QByteArray(range.length - cut, '\0'));
        end = range.offset;
        std::map<QString, QByteArray> moved;
        for (const auto &[owner, other] : used) {
            if (other.offset > range.offset)
                moved[owner + "/byteOffset"] = QByteArray::number(other.offset - cut);
        }
        json.replace(moved);
    }
    json.set("/buffers/0/byteLength", QByteArray::number(binary.size()));
}

/// An extension of the whole file that is not known here may name textures or images in a way of its own.
bool hasUnknownUsers(JsonSplicer &json) {
    const JsonValue *extensions = json.find("/extensions");
    return extensions && extensions->IsObject() &&
           std::any_of(extensions->MemberBegin(), extensions->MemberEnd(), [](const auto &member) {
               const QString name = toQString(member.name);
               return !name.startsWith("KHR_") && !name.startsWith("KDAB_") && name != "EXT_property_animation";
           });
}

} // namespace

QByteArray withoutOrphans(const QString &file, const Bytes &first, const Bytes &edited) {
    QByteArray unchanged(edited.data(), qsizetype(edited.size()));
    const Gltf::Container container(file, edited);
    if (container.glbVersion != 2)
        return unchanged;
    JsonSplicer json(file, container.unpaddedJson());
    JsonSplicer before(file, Gltf::Container(file, first).unpaddedJson());
    if (hasUnknownUsers(json))
        return unchanged;

    const std::map<QString, ByteRange> ranges = rangesIn(json);
    std::vector<ByteRange> freed;
    bool changed = false;
    for (const Link &link : links) {
        std::set<int> orphans = unusedIn(json, link);
        for (const int spared : unusedIn(before, link))
            orphans.erase(spared);
        if (orphans.empty())
            break;
        changed = true;
        for (const int index : orphans) {
            if (const auto range = ranges.find(QString("%1/%2").arg(link.list).arg(index)); range != ranges.end())
                freed.push_back(range->second);
        }
        removeElements(json, link, orphans);
    }
    if (!changed)
        return unchanged;
    std::optional<QByteArray> binary;
    if (container.binary && !freed.empty() && !json.find("/buffers/0/uri"))
        cutOut(json, binary.emplace(container.binary->rawArray()), freed);
    return container.repacked(file, json.content(), binary);
}

} // namespace Vitrine::Save
