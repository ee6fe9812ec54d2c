#pragma once

#include "Elements.h"
#include "JsonTree.h"

namespace Vitrine::Export {

/// Fills the one buffer of a glTF, and lists its views and accessors. Calls return the index of what they add.
/// With a packing, accessors of one kind share a view, and equal content is stored once.
class GltfData {
public:
    GltfData(JsonTree &root, const Packing *packing) : m_root(root), m_packing(packing) {}

    [[nodiscard]] const Packing *packing() const { return m_packing; }

    int addView(const QByteArray &bytes);
    int add(const Elements &elements);
    /// An accessor with no view, for elements that Draco holds.
    int describe(const Elements &elements, size_t count);
    /// Data that was added before is shared, so it must outlive this object.
    int addAttribute(const VertexAttribute &attribute, bool isMorphOffset);
    int addIndices(const Geometry &geometry);
    /// For skins and instances.
    int addFloats(const std::vector<float> &numbers, size_t width);

    /// Stores the shared views. Returns the extensions that a reader needs for the data.
    [[nodiscard]] QStringList finish();
    [[nodiscard]] const QByteArray &bytes() const { return m_bytes; }
    /// The length of the buffer that compressed views are unpacked into.
    [[nodiscard]] size_t unpackedSize() const { return m_unpackedSize; }

private:
    struct Pool {
        int view = -1;
        Elements elements;
    };

    [[nodiscard]] JsonTree store(const QByteArray &bytes);
    [[nodiscard]] JsonTree viewOf(const Elements &elements);
    /// `use` tells apart the accessors that the same data gives.
    [[nodiscard]] int shared(const DataView &data, int use, const std::function<int()> &add);

    JsonTree &m_root;
    const Packing *m_packing;
    QByteArray m_bytes;
    size_t m_unpackedSize = 0;
    bool m_hasPackedDirections = false;
    std::map<std::tuple<const char *, size_t, size_t, ComponentType, int, bool, int>, int> m_shared;
    std::map<std::tuple<Elements::Use, ComponentType, size_t, bool, QByteArray, size_t, QByteArray>, int> m_accessors;
    std::map<QByteArray, int> m_views;
    std::map<std::tuple<Elements::Use, size_t, size_t, QByteArray, size_t>, Pool> m_pools;
};

} // namespace Vitrine::Export
