#include <Scene/Vertices.h>

#include <Asset/Welding.h>

#include <algorithm>
#include <cstring>

namespace Vitrine {
namespace {

/// Collects elements of one type, each at a multiple of four bytes.
class ElementWriter {
public:
    ElementWriter(const DataView &like, size_t count)
        : m_view{{}, 0, 0, count, like.type, like.components, like.normalized},
          m_size(like.components * sizeOf(like.type)) {
        m_view.stride = (m_size + 3) / 4 * 4;
        m_bytes.resize(count * m_view.stride);
    }

    void append(const DataView &source, size_t element) {
        std::memcpy(&m_bytes[m_written++ * m_view.stride],
                    source.bytes.data() + source.offset + element * source.stride, m_size);
    }

    [[nodiscard]] DataView finish() && {
        m_view.bytes = Bytes::fromVector(std::move(m_bytes));
        return m_view;
    }

private:
    DataView m_view;
    size_t m_size;
    std::vector<char> m_bytes;
    size_t m_written = 0;
};

void keepVertices(std::vector<VertexAttribute> &attributes, std::span<const uint32_t> vertices) {
    for (VertexAttribute &attribute : attributes) {
        ElementWriter writer(attribute.data, vertices.size());
        for (const uint32_t vertex : vertices)
            writer.append(attribute.data, vertex);
        attribute.data = std::move(writer).finish();
    }
}

Topology listTopology(Topology topology) {
    if (topology >= Topology::Triangles)
        return Topology::Triangles;
    return topology == Topology::Points ? Topology::Points : Topology::Lines;
}

/// Adds the geometry's primitives as a list.
void appendIndices(const Geometry &geometry, size_t firstVertex, std::vector<uint16_t> &indices) {
    const auto add = [&](size_t vertex) { indices.push_back(uint16_t(firstVertex + vertex)); };
    const auto addElement = [&](size_t at) { add(geometry.indices ? geometry.indices->indexAt(at) : at); };
    const size_t count = geometry.elementCount();
    switch (geometry.topology) {
    case Topology::Points:
    case Topology::Lines:
        for (size_t at = 0; at < (geometry.topology == Topology::Lines ? count / 2 * 2 : count); ++at)
            addElement(at);
        break;
    case Topology::LineStrip:
    case Topology::LineLoop:
        for (size_t at = 0; at + int(geometry.topology == Topology::LineStrip) < count; ++at) {
            addElement(at);
            addElement((at + 1) % count);
        }
        break;
    default:
        for (size_t triangle = 0, triangles = geometry.triangleCount(); triangle < triangles; ++triangle) {
            const glm::uvec3 corners = geometry.triangle(triangle);
            add(corners.x);
            add(corners.y);
            add(corners.z);
        }
    }
}

} // namespace

Geometry withVertices(Geometry geometry, std::span<const uint32_t> vertices) {
    geometry.indices.reset();
    keepVertices(geometry.attributes, vertices);
    for (MorphTarget &target : geometry.morphTargets)
        keepVertices(target.attributes, vertices);
    return geometry;
}

Geometry unwelded(const Geometry &geometry) {
    Geometry list = withVertices(geometry, cornersOf(geometry));
    list.topology = Topology::Triangles;
    return list;
}

QByteArray mergeKey(const Geometry &geometry) {
    if (geometry.topology >= Topology::Triangles && geometry.triangleCount() == 0)
        return {};
    QByteArray key(1, char(listTopology(geometry.topology)));
    for (const auto &[semantic, set, data] : geometry.attributes) {
        for (const int number : {int(semantic), set, int(data.type), data.components, int(data.normalized)})
            key += char(number);
    }
    return key;
}

MergedGeometry mergeGeometries(std::span<const Geometry *const> parts,
                               std::span<const std::pair<Semantic, int>> wanted) {
    std::vector<float> partOfVertex;
    std::vector<uint16_t> indices;
    for (size_t part = 0; part < parts.size(); ++part) {
        appendIndices(*parts[part], partOfVertex.size(), indices);
        partOfVertex.insert(partOfVertex.end(), parts[part]->vertexCount(), float(part));
    }

    MergedGeometry merged{{.topology = listTopology(parts.front()->topology)}};
    for (const auto &[semantic, set, like] : parts.front()->attributes) {
        if (std::ranges::find(wanted, std::pair(semantic, set)) == wanted.end())
            continue;
        ElementWriter writer(like, partOfVertex.size());
        for (const Geometry *part : parts) {
            const DataView &data = *part->attribute(semantic, set);
            for (size_t vertex = 0; vertex < data.count; ++vertex)
                writer.append(data, vertex);
        }
        merged.geometry.setAttribute(semantic, set, std::move(writer).finish());
    }
    const size_t indexCount = indices.size();
    indices.shrink_to_fit();
    partOfVertex.shrink_to_fit();
    merged.geometry.indices =
        DataView{Bytes::fromVector(std::move(indices)), 0, sizeof(uint16_t), indexCount, ComponentType::UInt16};
    merged.parts = DataView::fromFloats(std::move(partOfVertex));
    return merged;
}

} // namespace Vitrine
