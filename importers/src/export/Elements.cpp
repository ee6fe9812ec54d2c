#include "Elements.h"

#include <meshoptimizer.h>

#include <bit>
#include <cstring>

namespace Vitrine::Export {
namespace {

using Use = Elements::Use;

template <typename T>
Elements elementsOf(const std::vector<T> &numbers, ComponentType type, size_t width, Use use) {
    return {QByteArray(reinterpret_cast<const char *>(numbers.data()), qsizetype(std::span(numbers).size_bytes())),
            type, width, width * sizeof(T), use};
}

bool usesMeshopt(const Packing *packing) {
    return packing && packing->compression == Packing::Compression::Meshopt;
}

/// Each number becomes a count of steps in 24 bits, under the grid's exponent.
void storeAsSteps(Elements &elements, const std::vector<float> &numbers) {
    const double grid = gridOf(numbers);
    const int exponent = std::ilogb(grid);
    if (std::abs(exponent) > 100 ||
        std::ranges::any_of(numbers, [&](float number) { return std::abs(number) / grid >= 1 << 23; }))
        return;
    for (size_t i = 0; i < numbers.size(); ++i) {
        const uint32_t word = (uint32_t(int32_t(numbers[i] / grid)) & 0xFFFFFF) | uint32_t(exponent) << 24;
        std::memcpy(elements.bytes.data() + i * sizeof word, &word, sizeof word);
    }
    elements.filter = "EXPONENTIAL";
}

/// Vertices are padded to a multiple of four bytes.
template <typename T>
Elements integerElements(const DataView &data, ComponentType type, bool normalized) {
    const size_t padded = (data.components * sizeof(T) + 3) / 4 * 4 / sizeof(T);
    const float scale = normalized ? float(std::numeric_limits<T>::max()) : 1;
    std::vector<T> numbers(data.count * padded);
    for (size_t i = 0; i < data.count; ++i) {
        const glm::vec4 element = glm::round(data.at(i) * scale);
        for (int component = 0; component < data.components; ++component)
            numbers[i * padded + component] = T(element[component]);
    }
    Elements elements = elementsOf(numbers, type, padded, Use::Vertices);
    elements.width = data.components;
    elements.normalized = normalized;
    return elements;
}

Elements inOwnType(const DataView &data) {
    const std::array makers{integerElements<int8_t>, integerElements<uint8_t>, integerElements<int16_t>,
                            integerElements<uint16_t>};
    return makers[size_t(data.type)](data, data.type, data.normalized);
}

Elements octahedralElements(const DataView &directions, int bits) {
    std::vector<glm::vec4> padded(directions.count);
    for (size_t i = 0; i < padded.size(); ++i)
        padded[i] = directions.at(i, glm::vec4(0));
    const ComponentType type = bits > 8 ? ComponentType::Int16 : ComponentType::Int8;
    const size_t stride = 4 * sizeOf(type);
    Elements elements{QByteArray(qsizetype(padded.size() * stride), '\0'),
                      type,
                      size_t(directions.components),
                      stride,
                      Use::Vertices,
                      true,
                      "OCTAHEDRAL"};
    meshopt_encodeFilterOct(elements.bytes.data(), padded.size(), stride, bits, &padded.front().x);
    return elements;
}

bool fitsUnitByte(float number) {
    return number >= 0 && number <= 1 && std::abs(number * 255 - std::round(number * 255)) < 1e-3F;
}

template <typename T>
std::vector<T> indicesAs(const DataView &indices) {
    std::vector<T> result(indices.count);
    for (size_t i = 0; i < indices.count; ++i)
        result[i] = T(indices.indexAt(i));
    return result;
}

} // namespace

double gridOf(std::span<const float> numbers) {
    constexpr int digits = std::numeric_limits<float>::digits;
    std::optional<int> lowest;
    for (const float number : numbers) {
        if (number == 0 || !std::isfinite(number))
            continue;
        int exponent = 0;
        const auto mantissa = uint32_t(std::abs(std::frexp(number, &exponent)) * (1 << digits));
        const int bit = exponent - digits + std::countr_zero(mantissa);
        lowest = std::min(lowest.value_or(bit), bit);
    }
    return std::ldexp(1.0, lowest.value_or(0));
}

Elements floatElements(const std::vector<float> &numbers, size_t width, Use use, const Packing *packing,
                       bool withRange) {
    Elements elements = elementsOf(numbers, ComponentType::Float, width, use);
    if (withRange) {
        elements.most = elements.least = {numbers.begin(), numbers.begin() + width};
        for (size_t i = 0; i < numbers.size(); ++i) {
            elements.least[i % width] = std::min(elements.least[i % width], numbers[i]);
            elements.most[i % width] = std::max(elements.most[i % width], numbers[i]);
        }
    }
    if (usesMeshopt(packing) && (use == Use::Vertices || use == Use::Keys))
        storeAsSteps(elements, numbers);
    return elements;
}

Elements attributeElements(const VertexAttribute &attribute, bool isMorphOffset, const Packing *packing) {
    const auto &[semantic, set, data] = attribute;
    const std::vector<float> numbers = data.toFloats();
    if (semantic == Semantic::BoneIndex)
        return packing && std::ranges::max(numbers) < 256
                   ? integerElements<uint8_t>(data, ComponentType::UInt8, false)
                   : integerElements<uint16_t>(data, ComponentType::UInt16, false);
    if (semantic == Semantic::Custom && data.type < ComponentType::UInt32)
        return inOwnType(data);
    if (packing && !isMorphOffset) {
        if ((semantic == Semantic::BoneWeight || semantic == Semantic::Color) &&
            std::ranges::all_of(numbers, fitsUnitByte))
            return integerElements<uint8_t>(data, ComponentType::UInt8, true);
        if ((semantic == Semantic::Normal || semantic == Semantic::Tangent) && usesMeshopt(packing) &&
            packing->normalBits > 0)
            return octahedralElements(data, packing->normalBits);
    }
    return floatElements(numbers, data.components, Use::Vertices, packing, semantic == Semantic::Position);
}

Elements indexElements(const Geometry &geometry) {
    const DataView &indices = *geometry.indices;
    const Use use = geometry.topology == Topology::Triangles && indices.count % 3 == 0 ? Use::Triangles : Use::Indices;
    // A type's largest value restarts a strip, and may not be used.
    return geometry.vertexCount() <= std::numeric_limits<uint16_t>::max()
               ? elementsOf(indicesAs<uint16_t>(indices), ComponentType::UInt16, 1, use)
               : elementsOf(indicesAs<uint32_t>(indices), ComponentType::UInt32, 1, use);
}

Elements rotationElements(const std::vector<float> &numbers, const Packing *packing) {
    if (!packing || packing->rotationBits == 0 || packing->plain)
        return floatElements(numbers, 4, Use::Keys, nullptr);
    std::vector<int16_t> shorts(numbers.size());
    if (usesMeshopt(packing))
        meshopt_encodeFilterQuat(shorts.data(), numbers.size() / 4, 4 * sizeof(int16_t), packing->rotationBits,
                                 numbers.data());
    else
        std::ranges::transform(numbers, shorts.begin(),
                               [](float number) { return int16_t(std::lround(number * 32767)); });
    Elements elements = elementsOf(shorts, ComponentType::Int16, 4, Use::Keys);
    elements.normalized = true;
    elements.filter = usesMeshopt(packing) ? "QUATERNION" : nullptr;
    return elements;
}

Elements booleanElements(const std::vector<float> &numbers) {
    std::vector<uint8_t> bytes(numbers.size());
    std::ranges::transform(numbers, bytes.begin(), [](float number) { return number != 0; });
    return elementsOf(bytes, ComponentType::UInt8, 1, Use::Keys);
}

} // namespace Vitrine::Export
