#include "DiskBytes.h"

#include "Measures.h"

#include <Asset/Usage.h>
#include <Pipeline/Report.h>

#include <QFileInfo>

#include <numeric>

namespace Vitrine::Pipeline {
namespace {

class GltfScale {
public:
    explicit GltfScale(const JsonDocument &gltf) : m_gltf(gltf) {}

    [[nodiscard]] qint64 ofMesh(size_t mesh) const {
        std::set<qint64> accessors;
        std::set<qint64> dracoViews;
        for (const JsonValue *primitive : elements(m_gltf.find(QString("/meshes/%1/primitives").arg(mesh)))) {
            const JsonValue *extensions = findMember(*primitive, "extensions");
            if (const JsonValue *draco = extensions ? findMember(*extensions, "KHR_draco_mesh_compression") : nullptr) {
                collect(findMember(*draco, "bufferView"), dracoViews);
            } else {
                collect(findMember(*primitive, "attributes"), accessors);
                collect(findMember(*primitive, "indices"), accessors);
            }
            for (const JsonValue *target : elements(findMember(*primitive, "targets")))
                collect(target, accessors);
        }
        double bytes = ofAccessors(accessors);
        for (const qint64 view : dracoViews)
            bytes += number(QString("/bufferViews/%1/byteLength").arg(view));
        return qint64(bytes);
    }

    [[nodiscard]] qint64 ofAnimation(size_t animation) const {
        std::set<qint64> accessors;
        for (const JsonValue *sampler : elements(m_gltf.find(QString("/animations/%1/samplers").arg(animation)))) {
            collect(findMember(*sampler, "input"), accessors);
            collect(findMember(*sampler, "output"), accessors);
        }
        return qint64(ofAccessors(accessors));
    }

private:
    static std::vector<const JsonValue *> elements(const JsonValue *list) {
        std::vector<const JsonValue *> all;
        for (unsigned i = 0; list && list->IsArray() && i < list->Size(); ++i)
            all.push_back(&(*list)[i]);
        return all;
    }

    /// An index, or an object of them.
    static void collect(const JsonValue *value, std::set<qint64> &indices) {
        if (value && value->IsUint())
            indices.insert(value->GetUint());
        if (!value || !value->IsObject())
            return;
        for (const auto &member : value->GetObject())
            collect(&member.value, indices);
    }

    [[nodiscard]] double number(const QString &pointer, double fallback = 0) const {
        const JsonValue *value = m_gltf.find(pointer);
        return value && value->IsNumber() ? std::clamp(value->GetDouble(), 0.0, 1e10) : fallback;
    }

    [[nodiscard]] double ofAccessors(const std::set<qint64> &accessors) const {
        static const std::map<QString, int> widths{{"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4},
                                                   {"MAT2", 4}, {"MAT3", 9}, {"MAT4", 16}};
        double bytes = 0;
        for (const qint64 index : accessors) {
            const QString accessor = QString("/accessors/%1/").arg(index);
            const JsonValue *type = m_gltf.find(accessor + "type");
            const auto width = type && type->IsString() ? widths.find(toQString(*type)) : widths.end();
            const double code = number(accessor + "componentType");
            const int size = (width == widths.end() ? 1 : width->second) * (code <= 5121 ? 1 : code <= 5123 ? 2 : 4);
            bytes += number(accessor + "sparse/count") * (size + 2);
            const QString view = QString("/bufferViews/%1/").arg(qint64(number(accessor + "bufferView", -1)));
            const double length = number(view + "byteLength");
            const double packed = number(view + "extensions/KHR_meshopt_compression/byteLength",
                                         number(view + "extensions/EXT_meshopt_compression/byteLength", length));
            if (length > 0)
                bytes += number(accessor + "count") * size * packed / length;
        }
        return std::min(bytes, 1e15);
    }

    const JsonDocument &m_gltf;
};

} // namespace

qint64 fileBytesOf(const Asset &asset) {
    std::map<QString, qint64> sizes;
    for (const QString &path : sourceFilesOf(asset)) {
        if (const QFileInfo file(path); file.isFile())
            sizes[file.canonicalFilePath()] = file.size();
    }
    return std::accumulate(sizes.begin(), sizes.end(), qint64(0),
                           [](qint64 sum, const auto &file) { return sum + file.second; });
}

DiskBytes::DiskBytes(const Asset &asset, const JsonDocument *gltf) {
    for (size_t mesh = 0; mesh < asset.meshes.size(); ++mesh)
        meshes.push_back(gltf ? GltfScale(*gltf).ofMesh(mesh) : deviceBytesOf(asset.meshes[mesh]));
    for (size_t animation = 0; animation < asset.animations.size(); ++animation) {
        size_t numbers = 0;
        for (const Channel &channel : asset.animations[animation].channels)
            numbers += channel.times.size() + channel.values.size();
        animations.push_back(gltf ? GltfScale(*gltf).ofAnimation(animation) : qint64(numbers * sizeof(float)));
    }
    if (gltf)
        return;
    qint64 rest = fileBytesOf(asset);
    for (const Image &image : asset.images)
        rest -= qint64(image.encoded.size());
    const qint64 all = std::reduce(meshes.begin(), meshes.end()) + std::reduce(animations.begin(), animations.end());
    for (std::vector<qint64> *parts : {&meshes, &animations}) {
        for (qint64 &bytes : *parts)
            bytes = rest > 0 && all > 0 ? std::llround(double(bytes) * double(rest) / double(all)) : 0;
    }
}

} // namespace Vitrine::Pipeline
