#include "Primitives.h"

#include <Vitrine/Parallel.h>
#include <Vitrine/PbrModel.h>
#include <Vitrine/Tangents.h>

#include <cstring>

namespace Vitrine::Gltf {
namespace {

/// What one pass over the positions or the indices of an accessor finds.
struct Scan {
    const DataView *data = nullptr;
    Bounds bounds;
    bool finite = true;
    uint32_t largestIndex = 0;
};

/// Blocks of a fixed length let the compiler use vector instructions.
template <typename T>
uint32_t largestIndex(const DataView &indices) {
    constexpr size_t lanes = 16;
    std::array<T, lanes> largest{};
    size_t next = 0;
    for (; next + lanes <= indices.count; next += lanes) {
        std::array<T, lanes> block;
        std::memcpy(block.data(), indices.bytes.data() + indices.offset + next * sizeof(T), sizeof block);
        for (size_t lane = 0; lane < lanes; ++lane)
            largest[lane] = block[lane] > largest[lane] ? block[lane] : largest[lane];
    }
    uint32_t result = *std::max_element(largest.begin(), largest.end());
    for (; next < indices.count; ++next)
        result = std::max(result, indices.indexAt(next));
    return result;
}

void scanIndices(Scan &scan) {
    const DataView &data = *scan.data;
    scan.largestIndex = data.type == ComponentType::UInt32   ? largestIndex<uint32_t>(data)
                        : data.type == ComponentType::UInt16 ? largestIndex<uint16_t>(data)
                                                             : largestIndex<uint8_t>(data);
}

void scanPositions(Scan &scan) {
    const DataView &data = *scan.data;
    const char *first = data.bytes.data() + data.offset;
    glm::vec3 low(std::numeric_limits<float>::infinity());
    glm::vec3 high = -low;
    for (size_t i = 0; i < data.count; ++i) {
        glm::vec3 point;
        if (data.type == ComponentType::Float)
            std::memcpy(&point, first + i * data.stride, sizeof point);
        else
            point = data.at(i);
        if (!std::isfinite(point.x + point.y + point.z)) {
            scan.finite = false;
            continue;
        }
        low = {std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)};
    }
    scan.bounds = {low, high};
}

/// The set of texture coordinates that the material's tangents follow, if it needs any.
std::optional<int> tangentSet(const Material &material) {
    // What a custom shader reads is not known here, so any with a texture gets them.
    if (const auto *custom = std::get_if<CustomShading>(&material.shading)) {
        for (const auto &[name, texture] : custom->properties.textures) {
            if (name.contains("normal", Qt::CaseInsensitive))
                return texture.texCoord;
        }
        if (!custom->properties.textures.empty())
            return custom->properties.textures.begin()->second.texCoord;
    } else if (std::get<PbrShading>(material.shading).unlit) {
        return std::nullopt;
    }
    for (const char *name : {"normalTexture", "clearcoatNormalTexture", "anisotropyTexture"}) {
        if (const TextureRef *texture = material.properties.texture(name))
            return texture->texCoord;
    }
    return material.properties.values.contains("anisotropyStrength") ? std::optional(0) : std::nullopt;
}

std::optional<int> tangentSet(const Geometry &geometry, const std::vector<Material> &materials) {
    std::optional<int> set = geometry.material < 0 ? std::nullopt : tangentSet(materials[geometry.material]);
    for (const auto &[variant, material] : geometry.variantMaterials)
        set = set ? set : tangentSet(materials[material]);
    return set;
}

} // namespace

void measurePrimitives(Document &document, const std::vector<Primitive> &primitives) {
    // Primitives often share their positions or indices, which are then read once.
    using Key = std::tuple<const char *, size_t, size_t, ComponentType, int, bool>;
    std::map<Key, Scan> scans;
    std::vector<Scan *> jobs;
    const auto scanOf = [&](const DataView &data) -> const Scan & {
        const Key key{
            data.bytes.data() + data.offset, data.stride, data.count, data.type, data.components, data.normalized};
        const auto [entry, isNew] = scans.try_emplace(key, Scan{&data});
        if (isNew)
            jobs.push_back(&entry->second);
        return entry->second;
    };
    std::vector<std::pair<const Scan *, const Scan *>> results;
    results.reserve(primitives.size());
    for (const auto &[object, geometry] : primitives)
        results.emplace_back(&scanOf(*geometry->attribute(Semantic::Position)),
                             geometry->indices ? &scanOf(*geometry->indices) : nullptr);
    parallelFor(jobs.size(), [&](size_t job) {
        document.context().checkpoint(0.6 + 0.1 * double(job) / double(jobs.size()));
        (jobs[job]->data->components == 1 ? scanIndices : scanPositions)(*jobs[job]);
    });

    for (size_t i = 0; i < primitives.size(); ++i) {
        const auto &[object, geometry] = primitives[i];
        const auto [positions, indices] = results[i];
        geometry->bounds = positions->bounds;
        if (!positions->finite)
            object["attributes"]["POSITION"].warn("some positions are not finite numbers");
        if (indices && geometry->indices->count > 0 && indices->largestIndex >= geometry->vertexCount())
            (object["indices"] ? object["indices"] : object)
                .fail(QString("index %1, but there are %2 vertices")
                          .arg(indices->largestIndex)
                          .arg(geometry->vertexCount()));
    }
}

void addMissingTangents(Document &document, const std::vector<Primitive> &primitives,
                        const std::vector<Material> &materials) {
    std::vector<std::pair<Geometry *, int>> jobs;
    for (const auto &[object, geometry] : primitives) {
        const std::optional<int> set = tangentSet(*geometry, materials);
        if (set && !geometry->attribute(Semantic::Tangent)) {
            document.reserve(object, geometry->vertexCount(), sizeof(glm::vec4));
            jobs.emplace_back(geometry, *set);
        }
    }
    parallelFor(jobs.size(), [&](size_t job) {
        document.context().checkpoint(0.7 + 0.2 * double(job) / double(jobs.size()));
        generateTangents(*jobs[job].first, jobs[job].second);
    });
}

} // namespace Vitrine::Gltf
