#include "GltfData.h"

#include "gltf/Schema.h"

namespace Vitrine::Export {
namespace {

constexpr int vertexTarget = 34962;
constexpr int indexTarget = 34963;

template <typename T>
std::vector<T> indicesAs(const DataView &indices) {
    std::vector<T> result(indices.count);
    for (size_t i = 0; i < indices.count; ++i)
        result[i] = T(indices.indexAt(i));
    return result;
}

} // namespace

int GltfData::addView(const QByteArray &bytes, int target) {
    m_bytes.append(-m_bytes.size() & 3, '\0');
    JsonTree view;
    view.set("buffer", 0).set("byteOffset", size_t(m_bytes.size())).set("byteLength", size_t(bytes.size()));
    if (target != 0)
        view.set("target", target);
    m_bytes.append(bytes.constData(), bytes.size());
    return m_root.append("bufferViews", std::move(view));
}

template <typename T>
JsonTree GltfData::accessorOf(const std::vector<T> &numbers, ComponentType type, size_t width, int target) {
    const QByteArray bytes = QByteArray::fromRawData(reinterpret_cast<const char *>(numbers.data()),
                                                     qsizetype(std::span(numbers).size_bytes()));
    JsonTree accessor;
    accessor.set("bufferView", addView(bytes, target))
        .set("componentType", Gltf::componentTypeCodes[size_t(type)])
        .set("count", numbers.size() / width)
        .set("type", Gltf::accessorTypeNames[width == 16  ? 6
                                             : width == 9 ? 5
                                                          : width - 1]);
    return accessor;
}

int GltfData::shared(const DataView &data, int use, const std::function<int()> &add) {
    const auto [entry, isNew] = m_shared.try_emplace(
        {data.bytes.data() + data.offset, data.stride, data.count, data.type, data.components, data.normalized, use});
    if (isNew)
        entry->second = add();
    return entry->second;
}

int GltfData::addFloats(const std::vector<float> &numbers, size_t width, bool withRange, int target) {
    JsonTree accessor = accessorOf(numbers, ComponentType::Float, width, target);
    if (withRange) {
        std::vector<float> least(numbers.begin(), numbers.begin() + width);
        std::vector<float> most = least;
        for (size_t i = 0; i < numbers.size(); ++i) {
            least[i % width] = std::min(least[i % width], numbers[i]);
            most[i % width] = std::max(most[i % width], numbers[i]);
        }
        accessor.set("min", least).set("max", most);
    }
    return m_root.append("accessors", std::move(accessor));
}

int GltfData::addBooleans(const std::vector<float> &numbers) {
    std::vector<uint8_t> bytes(numbers.size());
    std::ranges::transform(numbers, bytes.begin(), [](float number) { return number != 0; });
    return m_root.append("accessors", accessorOf(bytes, ComponentType::UInt8, 1, 0));
}

int GltfData::addTimes(const std::vector<float> &times) {
    const auto [entry, isNew] = m_times.try_emplace(times);
    if (isNew)
        entry->second = addFloats(times, 1, true);
    return entry->second;
}

int GltfData::addAttribute(const VertexAttribute &attribute) {
    return shared(attribute.data, int(attribute.semantic), [&] {
        const std::vector<float> numbers = attribute.data.toFloats();
        if (attribute.semantic != Semantic::BoneIndex)
            return addFloats(numbers, attribute.data.components, attribute.semantic == Semantic::Position,
                             vertexTarget);
        const std::vector<uint16_t> joints(numbers.begin(), numbers.end());
        return m_root.append("accessors", accessorOf(joints, ComponentType::UInt16, 4, vertexTarget));
    });
}

int GltfData::addIndices(const DataView &indices, size_t vertexCount) {
    // A type's largest value restarts a strip, and may not be used.
    const bool narrow = vertexCount <= std::numeric_limits<uint16_t>::max();
    return shared(indices, -1, [&] {
        return m_root.append("accessors",
                             narrow ? accessorOf(indicesAs<uint16_t>(indices), ComponentType::UInt16, 1, indexTarget)
                                    : accessorOf(indicesAs<uint32_t>(indices), ComponentType::UInt32, 1, indexTarget));
    });
}

} // namespace Vitrine::Export
