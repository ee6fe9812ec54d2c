#pragma once

#include <Importers/Packing.h>

#include <span>

namespace Vitrine::Export {

/// The content of an accessor, as it lies in a buffer view.
struct Elements {
    /// Each needs views of its own.
    enum class Use { Vertices, Triangles, Indices, Keys, Times, Nodes };

    QByteArray bytes;
    ComponentType type = ComponentType::Float;
    size_t width = 1; ///< 1 to 4, or 9 or 16 for a matrix.
    size_t stride = 0;
    Use use = Use::Vertices;
    bool normalized = false;
    const char *filter = nullptr; ///< Of EXT_meshopt_compression, which turns the bytes into the elements.
    std::vector<float> least{};   ///< With `most`, only where glTF wants a range.
    std::vector<float> most{};

    [[nodiscard]] size_t count() const { return size_t(bytes.size()) / stride; }
};

/// The largest power of two of which all numbers are multiples.
[[nodiscard]] double gridOf(std::span<const float> numbers);

// Without a packing, each stores what it is given as it is.

[[nodiscard]] Elements floatElements(const std::vector<float> &numbers, size_t width, Elements::Use use,
                                     const Packing *packing, bool withRange = false);
[[nodiscard]] Elements attributeElements(const VertexAttribute &attribute, bool isMorphOffset, const Packing *packing);
[[nodiscard]] Elements indexElements(const Geometry &geometry);
[[nodiscard]] Elements rotationElements(const std::vector<float> &numbers, const Packing *packing);
[[nodiscard]] Elements booleanElements(const std::vector<float> &numbers);

} // namespace Vitrine::Export
