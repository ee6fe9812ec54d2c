#pragma once

#include "Document.h"

namespace Vitrine::Gltf {

struct BufferView {
    Bytes bytes;
    size_t stride = 0; ///< 0 if elements are tightly packed.
};

/// The file's buffers and buffer views. Each is read and checked when it is first used.
class Buffers {
public:
    /// Decodes all views that use EXT_meshopt_compression.
    explicit Buffers(Document &document);

    /// The view whose index `reference` holds.
    [[nodiscard]] const BufferView &view(const Field &reference);

private:
    [[nodiscard]] const Bytes &buffer(const Field &reference);
    /// The bytes that an object's `buffer`, `byteOffset` and `byteLength` name.
    [[nodiscard]] Bytes range(const Field &object);

    Document &m_document;
    std::vector<std::optional<Bytes>> m_buffers;
    std::vector<std::optional<BufferView>> m_views;
};

} // namespace Vitrine::Gltf
