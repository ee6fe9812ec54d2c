#include "GltfData.h"

#include "gltf/Schema.h"

#include <meshoptimizer.h>

namespace Vitrine::Export {
namespace {

constexpr int vertexTarget = 34962;
constexpr int indexTarget = 34963;

bool isIndexList(const Elements &elements) {
    return elements.use == Elements::Use::Triangles || elements.use == Elements::Use::Indices;
}

JsonTree accessorOf(const Elements &elements, size_t count) {
    const size_t width = elements.width;
    JsonTree accessor;
    accessor.set("componentType", Gltf::componentTypeCodes[size_t(elements.type)])
        .set("count", count)
        .set("type", Gltf::accessorTypeNames[width == 16  ? 6
                                             : width == 9 ? 5
                                                          : width - 1]);
    if (elements.normalized)
        accessor.set("normalized", true);
    if (!elements.least.empty())
        accessor.set("min", elements.least).set("max", elements.most);
    return accessor;
}

QByteArray encodedByMeshopt(const Elements &elements) {
    const size_t count = elements.count();
    std::vector<uchar> out;
    if (!isIndexList(elements)) {
        out.resize(meshopt_encodeVertexBufferBound(count, elements.stride));
        out.resize(
            meshopt_encodeVertexBuffer(out.data(), out.size(), elements.bytes.constData(), count, elements.stride));
    } else {
        // The extension names these versions of the codecs.
        [[maybe_unused]] static const bool chosen = (meshopt_encodeIndexVersion(1), true);
        const DataView view{Bytes(elements.bytes), 0, elements.stride, count, elements.type};
        std::vector<uint32_t> indices(count);
        for (size_t i = 0; i < count; ++i)
            indices[i] = view.indexAt(i);
        const bool triangles = elements.use == Elements::Use::Triangles;
        out.resize((triangles ? meshopt_encodeIndexBufferBound
                              : meshopt_encodeIndexSequenceBound)(count, size_t(std::ranges::max(indices)) + 1));
        out.resize(triangles ? meshopt_encodeIndexBuffer(out.data(), out.size(), indices.data(), count)
                             : meshopt_encodeIndexSequence(out.data(), out.size(), indices.data(), count));
    }
    return {reinterpret_cast<const char *>(out.data()), qsizetype(out.size())};
}

} // namespace

JsonTree GltfData::store(const QByteArray &bytes) {
    m_bytes.append(-m_bytes.size() & 3, '\0');
    JsonTree range;
    range.set("buffer", 0).set("byteOffset", size_t(m_bytes.size())).set("byteLength", size_t(bytes.size()));
    m_bytes.append(bytes.constData(), bytes.size());
    return range;
}

int GltfData::addView(const QByteArray &bytes) {
    if (!m_packing)
        return m_root.append("bufferViews", store(bytes));
    const auto [entry, isNew] = m_views.try_emplace(bytes);
    if (isNew)
        entry->second = m_root.append("bufferViews", store(bytes));
    return entry->second;
}

JsonTree GltfData::viewOf(const Elements &elements) {
    JsonTree view;
    if (m_packing && m_packing->compression == Packing::Compression::Meshopt &&
        (isIndexList(elements) || elements.stride % 4 == 0)) {
        JsonTree extension = store(encodedByMeshopt(elements));
        extension.set("byteStride", elements.stride)
            .set("count", elements.count())
            .set("mode", !isIndexList(elements)                     ? "ATTRIBUTES"
                         : elements.use == Elements::Use::Triangles ? "TRIANGLES"
                                                                    : "INDICES");
        if (elements.filter)
            extension.set("filter", elements.filter);
        view.set("buffer", 1).set("byteOffset", m_unpackedSize).set("byteLength", size_t(elements.bytes.size()));
        view.set("extensions/EXT_meshopt_compression", std::move(extension));
        m_unpackedSize += (size_t(elements.bytes.size()) + 3) / 4 * 4;
    } else {
        view = store(elements.bytes);
    }
    const bool isVertices = elements.use == Elements::Use::Vertices;
    if (isVertices && (m_packing || elements.stride != elements.width * sizeOf(elements.type)))
        view.set("byteStride", elements.stride);
    if (isVertices || isIndexList(elements))
        view.set("target", isVertices ? vertexTarget : indexTarget);
    return view;
}

int GltfData::describe(const Elements &elements, size_t count) {
    return m_root.append("accessors", accessorOf(elements, count));
}

int GltfData::add(const Elements &elements) {
    int unshared = -1;
    int &index = m_packing || elements.use == Elements::Use::Times
                     ? m_accessors
                           .try_emplace({elements.use, elements.type, elements.width, elements.normalized,
                                         elements.filter, elements.least.size(), elements.bytes},
                                        -1)
                           .first->second
                     : unshared;
    if (index >= 0)
        return index;
    JsonTree accessor = accessorOf(elements, elements.count());
    if (m_packing) {
        Pool &pool = m_pools[{elements.use, elements.stride, elements.width, elements.filter, elements.least.size()}];
        if (pool.view < 0) {
            pool = {m_root.append("bufferViews", {}), elements};
        } else {
            accessor.set("byteOffset", size_t(pool.elements.bytes.size()));
            pool.elements.bytes += elements.bytes;
        }
        accessor.set("bufferView", pool.view);
        m_hasPackedDirections |= qstrcmp(elements.filter, "OCTAHEDRAL") == 0;
    } else {
        accessor.set("bufferView", m_root.append("bufferViews", viewOf(elements)));
    }
    return index = m_root.append("accessors", std::move(accessor));
}

int GltfData::shared(const DataView &data, int use, const std::function<int()> &add) {
    const auto [entry, isNew] = m_shared.try_emplace(
        {data.bytes.data() + data.offset, data.stride, data.count, data.type, data.components, data.normalized, use});
    if (isNew)
        entry->second = add();
    return entry->second;
}

int GltfData::addFloats(const std::vector<float> &numbers, size_t width) {
    return add(floatElements(numbers, width, Elements::Use::Nodes, m_packing));
}

int GltfData::addAttribute(const VertexAttribute &attribute, bool isMorphOffset) {
    return shared(attribute.data, 2 * int(attribute.semantic) + int(isMorphOffset && m_packing),
                  [&] { return add(attributeElements(attribute, isMorphOffset, m_packing)); });
}

int GltfData::addIndices(const Geometry &geometry) {
    // meshopt may turn a triangle's corners, which only a list of triangles allows.
    return shared(*geometry.indices, m_packing ? -1 - int(geometry.topology) : -1,
                  [&] { return add(indexElements(geometry)); });
}

QStringList GltfData::finish() {
    for (const auto &[kind, pool] : m_pools)
        m_root.set(QString("bufferViews/%1").arg(pool.view), viewOf(pool.elements));
    QStringList required;
    if (m_unpackedSize > 0)
        required << "EXT_meshopt_compression";
    if (m_hasPackedDirections)
        required << "KHR_mesh_quantization";
    return required;
}

} // namespace Vitrine::Export
