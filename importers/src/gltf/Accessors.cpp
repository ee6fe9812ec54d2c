#include "Accessors.h"

#include "Schema.h"

#include <cstring>

namespace Vitrine::Gltf {
namespace {

size_t roundUpToWord(size_t size) {
    return (size + 3) & ~size_t(3);
}

ComponentType readComponentType(const Field &object) {
    const Field code = object.required("componentType");
    const auto *found = std::find(componentTypeCodes.begin(), componentTypeCodes.end(), code.wholeNumber());
    if (found == componentTypeCodes.end())
        code.fail(QString("%1 is not a component type of glTF").arg(code.wholeNumber()));
    return ComponentType(found - componentTypeCodes.begin());
}

void expectUnsigned(ComponentType type, const Field &place) {
    if (type != ComponentType::UInt8 && type != ComponentType::UInt16 && type != ComponentType::UInt32)
        place.fail(QString("indices must be unsigned integers, but their component type is %1")
                       .arg(componentTypeCodes[size_t(type)]));
}

} // namespace

size_t Accessor::columnSize() const {
    const size_t size = data.components * sizeOf(data.type);
    return columns > 1 ? roundUpToWord(size) : size;
}

const char *Accessor::typeName() const {
    return accessorTypeNames[columns > 1 ? columns + 2 : data.components - 1];
}

void expectComponents(const Accessor &accessor, const Field &reference, int least, int most) {
    if (accessor.columns == 1 && accessor.data.components >= least && accessor.data.components <= most)
        return;
    const QStringList allowed(accessorTypeNames.begin() + least - 1, accessorTypeNames.begin() + most);
    reference.fail(QString("accessor %1 is %2, but must be %3 here")
                       .arg(reference.wholeNumber())
                       .arg(accessor.typeName(), allowed.join(" or ")));
}

Accessors::Accessors(Document &document, Buffers &buffers)
    : m_document(document), m_buffers(buffers), m_accessors(document.root()["accessors"].count()) {}

Field Accessors::definition(const Field &reference) const {
    return m_document.root()["accessors"].element(reference.index(m_accessors.size(), "accessor"));
}

Accessor Accessors::layout(const Field &reference) const {
    const Field object = definition(reference);
    const int type = object.required("type").choice(accessorTypeNames);
    Accessor accessor;
    accessor.columns = type < 4 ? 1 : type - 2;
    accessor.data.components = type < 4 ? type + 1 : accessor.columns;
    accessor.data.type = readComponentType(object);
    accessor.data.normalized = object["normalized"].boolean() && accessor.data.type != ComponentType::Float;
    accessor.data.count = object.required("count").wholeNumber();
    accessor.data.stride = accessor.elementSize();
    return accessor;
}

void Accessors::locate(Accessor &accessor, const Field &object) {
    const BufferView &view = m_buffers.view(object.required("bufferView"));
    DataView &data = accessor.data;
    const size_t size = accessor.elementSize();
    data.bytes = view.bytes;
    data.offset = object["byteOffset"].wholeNumber();
    data.stride = view.stride > 0 ? view.stride : size;
    if (data.stride < size)
        object.fail(QString("an element has %1 bytes, but its buffer view's stride is %2").arg(size).arg(data.stride));
    // Each factor has at most 32 bits, so this cannot overflow.
    const size_t end = data.offset + (data.count > 0 ? (data.count - 1) * data.stride + size : 0);
    if (end > view.bytes.size())
        object.fail(QString("%1 elements end at byte %2, but their buffer view has %3")
                        .arg(data.count)
                        .arg(end)
                        .arg(view.bytes.size()));
}

std::vector<char> Accessors::packed(const Accessor &accessor, const Field &cause, size_t stride) {
    const DataView &data = accessor.data;
    m_document.reserve(cause, data.count, stride);
    std::vector<char> elements(data.count * stride);
    const size_t size = accessor.elementSize();
    for (size_t i = 0; !data.bytes.empty() && i < data.count; ++i)
        std::memcpy(&elements[i * stride], data.bytes.data() + data.offset + i * data.stride, size);
    return elements;
}

void Accessors::applySparse(const Accessor &accessor, const Field &sparse, std::span<char> elements, size_t stride) {
    const Field indicesObject = sparse.required("indices");
    Accessor indices;
    indices.data.type = readComponentType(indicesObject);
    expectUnsigned(indices.data.type, indicesObject);
    Accessor values = accessor;
    values.data.count = indices.data.count = sparse.required("count").wholeNumber();
    locate(indices, indicesObject);
    locate(values, sparse.required("values"));

    const size_t size = accessor.elementSize();
    for (size_t i = 0; i < indices.data.count; ++i) {
        const size_t index = indices.data.indexAt(i);
        if (index >= accessor.data.count)
            indicesObject.fail(
                QString("sparse index %1, but the accessor has %2 elements").arg(index).arg(accessor.data.count));
        std::memcpy(&elements[index * stride], values.data.bytes.data() + values.data.offset + i * values.data.stride,
                    size);
    }
}

const Accessor &Accessors::read(const Field &reference) {
    std::optional<Accessor> &slot = m_accessors[reference.index(m_accessors.size(), "accessor")];
    if (slot)
        return *slot;
    const Field object = definition(reference);
    Accessor accessor = layout(reference);
    if (object["bufferView"])
        locate(accessor, object);
    if (object["sparse"] || !object["bufferView"]) {
        const size_t size = accessor.elementSize();
        const size_t stride = accessor.data.components > 1 ? roundUpToWord(size) : size;
        std::vector<char> elements = packed(accessor, object["count"], stride);
        if (const Field sparse = object["sparse"])
            applySparse(accessor, sparse, elements, stride);
        accessor.data.bytes = Bytes::fromVector(std::move(elements));
        accessor.data.offset = 0;
        accessor.data.stride = stride;
    }
    return slot.emplace(std::move(accessor));
}

DataView Accessors::indices(const Field &reference) {
    const Accessor &accessor = read(reference);
    expectComponents(accessor, reference, 1, 1);
    expectUnsigned(accessor.data.type, reference);
    DataView data = accessor.data;
    data.normalized = false;
    const size_t size = sizeOf(data.type);
    if (data.stride == size && data.offset % size == 0)
        return data;
    return {Bytes::fromVector(packed(accessor, reference, size)), 0, size, data.count, data.type};
}

std::vector<float> Accessors::floats(const Field &reference, const char *typeName) {
    const Accessor &accessor = read(reference);
    if (std::string_view(typeName) != accessor.typeName())
        reference.fail(QString("accessor %1 is %2, but must be %3 here")
                           .arg(reference.wholeNumber())
                           .arg(accessor.typeName(), typeName));
    const size_t rows = accessor.data.components;
    const size_t width = rows * accessor.columns;
    m_document.reserve(reference, accessor.data.count, width * sizeof(float));
    std::vector<float> numbers(accessor.data.count * width);
    DataView column = accessor.data;
    for (size_t first = 0; first < width; first += rows, column.offset += accessor.columnSize()) {
        for (size_t i = 0; i < column.count; ++i) {
            const glm::vec4 value = column.at(i);
            if (!std::isfinite(value.x + value.y + value.z + value.w))
                definition(reference).fail(QString("element %1 is not a finite number").arg(i));
            std::copy_n(&value.x, rows, &numbers[i * width + first]);
        }
    }
    return numbers;
}

} // namespace Vitrine::Gltf
