#pragma once

#include "Buffers.h"

namespace Vitrine::Gltf {

struct Accessor {
    DataView data;   ///< Of a matrix, the first column.
    int columns = 1; ///< Above 1 only for a matrix.

    [[nodiscard]] size_t columnSize() const;
    [[nodiscard]] size_t elementSize() const { return columns * columnSize(); }
    [[nodiscard]] const char *typeName() const;
};

/// The file's accessors. Each is read and checked when it is first used. A `reference` holds an accessor's index.
class Accessors {
public:
    Accessors(Document &document, Buffers &buffers);

    /// The types and the count, with no bytes. Safe on any thread.
    [[nodiscard]] Accessor layout(const Field &reference) const;
    /// A view into the file's bytes, unless the accessor is sparse or has no buffer view.
    [[nodiscard]] const Accessor &read(const Field &reference);
    /// Unsigned and tightly packed.
    [[nodiscard]] DataView indices(const Field &reference);
    /// All numbers of an accessor whose type must be `typeName`, which must be finite.
    [[nodiscard]] std::vector<float> floats(const Field &reference, const char *typeName);

private:
    [[nodiscard]] Field definition(const Field &reference) const;
    /// Points `accessor` at the bytes that the object's `bufferView` and `byteOffset` name.
    void locate(Accessor &accessor, const Field &object);
    [[nodiscard]] std::vector<char> packed(const Accessor &accessor, const Field &cause, size_t stride);
    void applySparse(const Accessor &accessor, const Field &sparse, std::span<char> elements, size_t stride);

    Document &m_document;
    Buffers &m_buffers;
    std::vector<std::optional<Accessor>> m_accessors;
};

/// Fails at `reference` unless the accessor is a scalar or vector with so many components.
void expectComponents(const Accessor &accessor, const Field &reference, int least, int most);

} // namespace Vitrine::Gltf
