#include "Buffers.h"

#include "Meshopt.h"
#include "Uri.h"

#include <Vitrine/Parallel.h>

namespace Vitrine::Gltf {

Buffers::Buffers(Document &document)
    : m_document(document), m_buffers(document.root()["buffers"].count()),
      m_views(document.root()["bufferViews"].count()) {
    const Field views = document.root()["bufferViews"];
    const auto compression = [&](size_t index) {
        const Field ratified = views.element(index).extension("KHR_meshopt_compression");
        return ratified ? ratified : views.element(index).extension("EXT_meshopt_compression");
    };
    std::vector<size_t> compressed;
    for (size_t index = 0; index < m_views.size(); ++index) {
        if (const Field extension = compression(index)) {
            m_views[index] = BufferView{range(extension), views.element(index)["byteStride"].wholeNumber()};
            compressed.push_back(index);
        }
    }
    parallelFor(compressed.size(), [&](size_t job) {
        document.context().checkpoint(0.2);
        Bytes &bytes = m_views[compressed[job]]->bytes;
        bytes = decodeMeshopt(document, compression(compressed[job]), bytes);
    });
}

const Bytes &Buffers::buffer(const Field &reference) {
    const int index = reference.index(m_buffers.size(), "buffer");
    if (m_buffers[index])
        return *m_buffers[index];

    const Field buffer = m_document.root()["buffers"].element(index);
    const Field length = buffer.required("byteLength");
    Bytes bytes;
    if (const Field uri = buffer["uri"]) {
        const Resource resource = readUri(m_document.context(), uri);
        if (!resource.failure.isEmpty())
            uri.fail("cannot read the buffer: " + resource.failure);
        bytes = resource.bytes;
    } else if (index == 0 && m_document.container().binary) {
        bytes = *m_document.container().binary;
    } else {
        // The specification leaves such a buffer to extensions, so the file is valid.
        buffer.warn("the buffer has no \"uri\", and is not the binary chunk of a .glb, so it is read as zeros");
        m_document.reserve(length, length.wholeNumber(), 1);
        bytes = Bytes::fromVector(std::vector<char>(length.wholeNumber()));
    }
    if (length.wholeNumber() > bytes.size())
        length.fail(QString("the buffer is cut short: it should have %1 bytes, but has %2")
                        .arg(length.wholeNumber())
                        .arg(bytes.size()));
    return m_buffers[index].emplace(bytes.slice(0, length.wholeNumber()));
}

Bytes Buffers::range(const Field &object) {
    const size_t offset = object["byteOffset"].wholeNumber();
    const size_t length = object.required("byteLength").wholeNumber();
    const Bytes &bytes = buffer(object.required("buffer"));
    if (offset + length > bytes.size())
        object.fail(QString("the view ends at byte %1, but its buffer has %2").arg(offset + length).arg(bytes.size()));
    return bytes.slice(offset, length);
}

const BufferView &Buffers::view(const Field &reference) {
    const int index = reference.index(m_views.size(), "buffer view");
    if (!m_views[index]) {
        const Field view = m_document.root()["bufferViews"].element(index);
        m_views[index] = BufferView{range(view), view["byteStride"].wholeNumber()};
    }
    return *m_views[index];
}

} // namespace Vitrine::Gltf
