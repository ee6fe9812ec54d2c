#include <Vitrine/InterleavedGeometry.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <stdexcept>

namespace Vitrine {
namespace {

/// Where one attribute lies in a vertex, in floats.
struct Slot {
    Semantic type;
    int set;
    size_t offset;
    int size;
};

template <typename Visit>
void forEachSlot(const std::vector<VertexSemantic> &semantic, Visit visit) {
    std::array<int, size_t(Semantic::Custom) + 1> sets{};
    size_t offset = 0;
    for (const VertexSemantic &part : semantic) {
        visit(Slot{part.type, sets[size_t(part.type)]++, offset, part.size});
        offset += part.size;
    }
}

glm::vec4 load(const float *vertex, const Slot &slot) {
    glm::vec4 value = defaultValue(slot.type, slot.set);
    std::copy_n(vertex + slot.offset, slot.size, &value.x);
    return value;
}

void save(float *vertex, const Slot &slot, const glm::vec4 &value) {
    std::copy_n(&value.x, slot.size, vertex + slot.offset);
}

std::vector<VertexAttribute> viewsOf(const Bytes &bytes, const std::vector<VertexSemantic> &semantic) {
    const size_t stride = vertexSize(semantic) * sizeof(float);
    std::vector<VertexAttribute> views;
    forEachSlot(semantic, [&](const Slot &slot) {
        const size_t offset = slot.offset * sizeof(float);
        views.push_back(
            {slot.type, slot.set, {bytes, offset, stride, bytes.size() / stride, ComponentType::Float, slot.size}});
    });
    return views;
}

/// How many bones a vertex can have. An index with no weight is one bone, of weight 1.
int boneRoom(const std::vector<VertexSemantic> &semantic) {
    int indices = 0;
    int weights = 0;
    for (const VertexSemantic &part : semantic) {
        indices += part.type == Semantic::BoneIndex ? part.size : 0;
        weights += part.type == Semantic::BoneWeight ? part.size : 0;
    }
    return std::max(1, std::min(indices, weights));
}

/// Where the target has room for fewer bones than the source has, the first ones may not be the ones that count.
void keepStrongestBones(float *target, const std::vector<VertexSemantic> &semantic, size_t count,
                        const std::vector<VertexAttribute> &source) {
    std::vector<std::pair<const DataView *, const DataView *>> sets;
    int available = 0;
    for (int set = 0;; ++set) {
        const DataView *indices = findAttribute(source, Semantic::BoneIndex, set);
        const DataView *weights = findAttribute(source, Semantic::BoneWeight, set);
        if (!indices || !weights)
            break;
        sets.emplace_back(indices, weights);
        available += weights->components;
    }
    const int room = boneRoom(semantic);
    if (available <= room)
        return;

    struct Influence {
        float bone;
        float weight;
    };
    std::vector<Influence> influences;
    const size_t size = vertexSize(semantic);
    for (size_t vertex = 0; vertex < count; ++vertex) {
        influences.clear();
        for (const auto &[indices, weights] : sets) {
            const glm::vec4 bones = indices->at(vertex, glm::vec4(0));
            const glm::vec4 shares = weights->at(vertex);
            for (int i = 0; i < weights->components; ++i)
                influences.push_back({bones[i], shares[i] > 0 ? shares[i] : 0});
        }
        std::ranges::stable_sort(influences, std::greater(), &Influence::weight);
        float sum = 0;
        for (int i = 0; i < room; ++i)
            sum += influences[i].weight;
        if (sum == 0)
            sum = influences[0].weight = 1;
        int nextIndex = 0;
        int nextWeight = 0;
        forEachSlot(semantic, [&](const Slot &slot) {
            for (float &number : std::span(target + vertex * size + slot.offset, slot.size)) {
                if (slot.type == Semantic::BoneIndex)
                    number = nextIndex < room ? influences[nextIndex++].bone : 0;
                else if (slot.type == Semantic::BoneWeight)
                    number = nextWeight < room ? influences[nextWeight++].weight / sum : 0;
            }
        });
    }
}

std::vector<float> interleave(const std::vector<VertexAttribute> &source, const std::vector<VertexSemantic> &semantic) {
    const size_t count = source.empty() ? 0 : source.front().data.count;
    const size_t size = vertexSize(semantic);
    std::vector<float> target(count * size);
    forEachSlot(semantic, [&](const Slot &slot) {
        const DataView *view = findAttribute(source, slot.type, slot.set);
        const glm::vec4 fallback = defaultValue(slot.type, slot.set);
        for (size_t vertex = 0; vertex < count; ++vertex)
            save(&target[vertex * size], slot, view ? view->at(vertex, fallback) : fallback);
    });
    keepStrongestBones(target.data(), semantic, count, source);
    return target;
}

std::vector<VertexSemantic> ownSemantic(const Geometry &geometry) {
    std::vector<VertexSemantic> semantic;
    for (const VertexAttribute &attribute : geometry.attributes) {
        // A set is known by its place among those of its type, so any lower ones must come first.
        for (auto set = int(std::ranges::count(semantic, attribute.semantic, &VertexSemantic::type));
             set <= attribute.set; ++set) {
            const DataView *view = geometry.attribute(attribute.semantic, set);
            semantic.push_back({attribute.semantic, (view ? *view : attribute.data).components});
        }
    }
    return semantic;
}

void ensureIndices(InterleavedGeometry &geometry) {
    if (!geometry.indices.empty())
        return;
    geometry.indices.resize(geometry.vertexCount());
    std::iota(geometry.indices.begin(), geometry.indices.end(), 0U);
}

void reverseWinding(InterleavedGeometry &geometry) {
    if (geometry.topology < Topology::Triangles || geometry.vertexCount() == 0)
        return;
    ensureIndices(geometry);
    std::vector<uint32_t> &indices = geometry.indices;
    if (geometry.topology == Topology::TriangleFan) {
        std::reverse(indices.begin() + 1, indices.end());
    } else if (geometry.topology == Topology::TriangleStrip) {
        indices.insert(indices.begin(), indices.front());
    } else {
        for (size_t i = 0; i + 2 < indices.size(); i += 3)
            std::swap(indices[i + 1], indices[i + 2]);
    }
}

glm::vec3 unitOrZero(const glm::vec3 &vector) {
    const float length = glm::length(vector);
    return length > 0 ? vector / length : vector;
}

size_t offsetOfVertex(const InterleavedGeometry &geometry, size_t index) {
    if (index >= geometry.vertexCount())
        throw std::out_of_range("there is no vertex " + std::to_string(index));
    return index * vertexSize(geometry.semantic);
}

} // namespace

size_t vertexSize(const std::vector<VertexSemantic> &semantic) {
    size_t size = 0;
    for (const VertexSemantic &part : semantic) {
        if (part.size < 1 || part.size > 4)
            throw std::invalid_argument("a part of a vertex has 1 to 4 floats, not " + std::to_string(part.size));
        size += part.size;
    }
    return size;
}

glm::vec4 defaultValue(Semantic type, int set) {
    switch (type) {
    case Semantic::Position:
        return {0, 0, 0, 1};
    case Semantic::Normal:
        return {0, 0, 1, 0};
    case Semantic::Color:
        return glm::vec4(1);
    case Semantic::Tangent:
        return {1, 0, 0, 1};
    case Semantic::Bitangent:
        return {0, 1, 0, 0};
    case Semantic::BoneWeight:
        return {set == 0 ? 1 : 0, 0, 0, 0};
    case Semantic::TexCoord:
    case Semantic::BoneIndex:
    case Semantic::Custom:
        break;
    }
    return glm::vec4(0);
}

VertexAccumulator::VertexAccumulator(std::vector<VertexSemantic> semantic)
    : m_semantic(std::move(semantic)), m_values(vertexSize(m_semantic)) {
    reset();
}

glm::vec4 VertexAccumulator::get(Semantic type, int set) const {
    glm::vec4 value = defaultValue(type, set);
    forEachSlot(m_semantic, [&](const Slot &slot) {
        if (slot.type == type && slot.set == set)
            value = load(m_values.data(), slot);
    });
    return value;
}

void VertexAccumulator::reset() {
    forEachSlot(m_semantic, [&](const Slot &slot) { save(m_values.data(), slot, defaultValue(slot.type, slot.set)); });
}

void VertexAccumulator::store(Semantic type, int set, const glm::vec4 &value) {
    forEachSlot(m_semantic, [&](const Slot &slot) {
        if (slot.type == type && slot.set == set)
            save(m_values.data(), slot, value);
    });
}

size_t InterleavedGeometry::vertexCount() const {
    return semantic.empty() ? 0 : vertices.size() / vertexSize(semantic);
}

void InterleavedGeometry::pushVertex(const VertexAccumulator &vertex) {
    if (vertex.semantic() == semantic)
        vertices.insert(vertices.end(), vertex.m_values.begin(), vertex.m_values.end());
    else
        copyAndConvertVertices(vertices, semantic, vertex.values(), vertex.semantic());
}

void InterleavedGeometry::setVertex(size_t index, const VertexAccumulator &vertex) {
    std::vector<float> converted;
    copyAndConvertVertices(converted, semantic, vertex.values(), vertex.semantic());
    std::ranges::copy(converted, &vertices[offsetOfVertex(*this, index)]);
}

VertexAccumulator InterleavedGeometry::vertex(size_t index) const {
    VertexAccumulator result(semantic);
    std::copy_n(&vertices[offsetOfVertex(*this, index)], result.m_values.size(), result.m_values.begin());
    return result;
}

void copyAndConvertVertices(std::vector<float> &target, const std::vector<VertexSemantic> &targetSemantic,
                            std::span<const float> source, const std::vector<VertexSemantic> &sourceSemantic) {
    const Bytes borrowed(reinterpret_cast<const char *>(source.data()), source.size_bytes(), nullptr);
    const std::vector<float> converted = interleave(viewsOf(borrowed, sourceSemantic), targetSemantic);
    target.insert(target.end(), converted.begin(), converted.end());
}

void transformGeometry(const glm::mat4 &matrix, InterleavedGeometry &geometry) {
    const glm::mat3 linear(matrix);
    const float handedness = glm::determinant(linear) < 0 ? -1 : 1;
    // Cofactors turn normals as the inverse transpose does, and also exist for a matrix that flattens.
    const glm::mat3 forNormals =
        handedness *
        glm::mat3(glm::cross(linear[1], linear[2]), glm::cross(linear[2], linear[0]), glm::cross(linear[0], linear[1]));
    const size_t size = vertexSize(geometry.semantic);
    const size_t count = geometry.vertexCount();
    forEachSlot(geometry.semantic, [&](const Slot &slot) {
        for (size_t index = 0; index < count; ++index) {
            float *vertex = &geometry.vertices[index * size];
            const glm::vec4 value = load(vertex, slot);
            if (slot.type == Semantic::Position)
                save(vertex, slot, matrix * value);
            else if (slot.type == Semantic::Normal)
                save(vertex, slot, {unitOrZero(forNormals * glm::vec3(value)), value.w});
            else if (slot.type == Semantic::Tangent || slot.type == Semantic::Bitangent)
                save(vertex, slot, {unitOrZero(linear * glm::vec3(value)), value.w * handedness});
        }
    });
    if (handedness < 0)
        reverseWinding(geometry);
}

Geometry toGeometry(InterleavedGeometry geometry) {
    const size_t count = geometry.vertexCount();
    for (const uint32_t index : geometry.indices) {
        if (index >= count) {
            throw std::invalid_argument("index " + std::to_string(index) + ", but there are " + std::to_string(count) +
                                        " vertices");
        }
    }
    Geometry result;
    result.topology = geometry.topology;
    result.material = geometry.materialIndex;
    result.attributes = viewsOf(Bytes::fromVector(std::move(geometry.vertices)), geometry.semantic);
    if (!geometry.indices.empty())
        result.indices = DataView::fromIndices(std::move(geometry.indices));
    result.updateBounds();
    return result;
}

InterleavedGeometry toInterleaved(const Geometry &geometry, std::vector<VertexSemantic> semantic) {
    InterleavedGeometry result;
    result.topology = geometry.topology;
    result.materialIndex = geometry.material;
    result.semantic = semantic.empty() ? ownSemantic(geometry) : std::move(semantic);
    result.vertices = interleave(geometry.attributes, result.semantic);
    if (geometry.indices) {
        result.indices.resize(geometry.indices->count);
        for (size_t i = 0; i < result.indices.size(); ++i)
            result.indices[i] = geometry.indices->indexAt(i);
    }
    ensureIndices(result);
    return result;
}

} // namespace Vitrine
