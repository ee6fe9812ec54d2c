#pragma once

#include "JsonTree.h"

#include <Vitrine/Geometry.h>

namespace Vitrine::Export {

/// Fills the one buffer of a glTF, and lists its views and accessors. Calls return the index of what they add.
class GltfData {
public:
    explicit GltfData(JsonTree &root) : m_root(root) {}

    int addView(const QByteArray &bytes, int target = 0);
    /// Data that was added before is shared, so it must outlive this object.
    int addAttribute(const VertexAttribute &attribute);
    int addIndices(const DataView &indices, size_t vertexCount);
    /// `width` numbers make an element: 1 to 4, or 9 or 16 for a matrix.
    int addFloats(const std::vector<float> &numbers, size_t width, bool withRange = false, int target = 0);
    int addBooleans(const std::vector<float> &numbers);
    int addTimes(const std::vector<float> &times);

    [[nodiscard]] const QByteArray &bytes() const { return m_bytes; }

private:
    template <typename T>
    [[nodiscard]] JsonTree accessorOf(const std::vector<T> &numbers, ComponentType type, size_t width, int target);
    /// `use` tells apart the accessors that the same data gives.
    [[nodiscard]] int shared(const DataView &data, int use, const std::function<int()> &add);

    JsonTree &m_root;
    QByteArray m_bytes;
    std::map<std::tuple<const char *, size_t, size_t, ComponentType, int, bool, int>, int> m_shared;
    std::map<std::vector<float>, int> m_times;
};

} // namespace Vitrine::Export
