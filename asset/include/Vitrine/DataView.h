#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Bytes.h>

#include <glm/glm.hpp>

#include <cstdint>
#include <vector>

namespace Vitrine {

enum class ComponentType { Int8, UInt8, Int16, UInt16, UInt32, Float };

[[nodiscard]] VITRINE_API size_t sizeOf(ComponentType type);

/// Typed, strided elements in shared bytes. Whoever makes one sees to it that all elements lie inside the bytes.
/// Views of the same `bytes` share one GPU buffer.
struct VITRINE_API DataView {
    Bytes bytes;
    size_t offset = 0;
    size_t stride = 0; ///< Bytes from one element to the next; not 0.
    size_t count = 0;
    ComponentType type = ComponentType::Float;
    int components = 1;      ///< 1 to 4.
    bool normalized = false; ///< Integers stand for 0 to 1, or -1 to 1 if signed.

    /// `T` is `float` or a glm vector of floats.
    template <typename T>
    // NOLINTNEXTLINE(bugprone-sizeof-expression)
    [[nodiscard]] static DataView fromFloats(std::vector<T> values, int components = sizeof(T) / sizeof(float)) {
        const size_t stride = components * sizeof(float);
        const size_t count = values.size() * sizeof(T) / stride;
        return {Bytes::fromVector(std::move(values)), 0, stride, count, ComponentType::Float, components};
    }
    [[nodiscard]] static DataView fromIndices(std::vector<uint32_t> indices);

    /// An element as floats. Components that it lacks come from `padding`.
    [[nodiscard]] glm::vec4 at(size_t index, glm::vec4 padding = {0, 0, 0, 1}) const;
    /// The first component of an element of unsigned integers.
    [[nodiscard]] uint32_t indexAt(size_t index) const;
    /// All components of all elements.
    [[nodiscard]] std::vector<float> toFloats() const;
};

} // namespace Vitrine
