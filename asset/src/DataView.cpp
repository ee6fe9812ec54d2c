#include <Vitrine/DataView.h>

#include <algorithm>
#include <cstring>
#include <limits>

namespace Vitrine {
namespace {

template <typename T>
T loadUnaligned(const char *address) {
    T value;
    std::memcpy(&value, address, sizeof value);
    return value;
}

template <typename T>
void readIntegers(const char *element, const DataView &view, glm::vec4 &out) {
    for (int i = 0; i < view.components; ++i) {
        const auto number = float(loadUnaligned<T>(element + i * sizeof(T)));
        out[i] = view.normalized ? std::max(number / float(std::numeric_limits<T>::max()), -1.0F) : number;
    }
}

} // namespace

size_t sizeOf(ComponentType type) {
    switch (type) {
    case ComponentType::Int8:
    case ComponentType::UInt8:
        return 1;
    case ComponentType::Int16:
    case ComponentType::UInt16:
        return 2;
    case ComponentType::UInt32:
    case ComponentType::Float:
        break;
    }
    return 4;
}

DataView DataView::fromIndices(std::vector<uint32_t> indices) {
    const size_t count = indices.size();
    return {Bytes::fromVector(std::move(indices)), 0, sizeof(uint32_t), count, ComponentType::UInt32};
}

glm::vec4 DataView::at(size_t index, glm::vec4 padding) const {
    const char *element = bytes.data() + offset + index * stride;
    switch (type) {
    case ComponentType::Int8:
        readIntegers<int8_t>(element, *this, padding);
        break;
    case ComponentType::UInt8:
        readIntegers<uint8_t>(element, *this, padding);
        break;
    case ComponentType::Int16:
        readIntegers<int16_t>(element, *this, padding);
        break;
    case ComponentType::UInt16:
        readIntegers<uint16_t>(element, *this, padding);
        break;
    case ComponentType::UInt32:
        readIntegers<uint32_t>(element, *this, padding);
        break;
    case ComponentType::Float:
        for (int i = 0; i < components; ++i)
            padding[i] = loadUnaligned<float>(element + i * sizeof(float));
        break;
    }
    return padding;
}

uint32_t DataView::indexAt(size_t index) const {
    const char *element = bytes.data() + offset + index * stride;
    if (type == ComponentType::UInt32)
        return loadUnaligned<uint32_t>(element);
    return type == ComponentType::UInt16 ? loadUnaligned<uint16_t>(element) : loadUnaligned<uint8_t>(element);
}

std::vector<float> DataView::toFloats() const {
    std::vector<float> numbers(count * components);
    for (size_t i = 0; i < count; ++i) {
        const glm::vec4 element = at(i);
        for (int c = 0; c < components; ++c)
            numbers[i * components + c] = element[c];
    }
    return numbers;
}

} // namespace Vitrine
