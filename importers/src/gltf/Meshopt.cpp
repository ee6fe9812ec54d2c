#include "Meshopt.h"

#include "MeshoptVersion1.h"

#include <meshoptimizer.h>

namespace Vitrine::Gltf {
namespace {

enum class Mode { Attributes, Triangles, Indices };
enum class AttributeFilter { None, Octahedral, Quaternion, Exponential, Color };

/// The library only asserts these.
bool strideFits(Mode mode, AttributeFilter filter, size_t stride) {
    if (mode != Mode::Attributes)
        return filter == AttributeFilter::None && (stride == 2 || stride == 4);
    if (filter == AttributeFilter::Octahedral || filter == AttributeFilter::Color)
        return stride == 4 || stride == 8;
    if (filter == AttributeFilter::Quaternion)
        return stride == 8;
    return stride > 0 && stride <= 256 && stride % 4 == 0;
}

int decodeVertices(void *out, size_t count, size_t stride, const uchar *data, size_t size) {
    if (size > 0 && data[0] == meshoptVersion1Header)
        return int(!decodeMeshoptVersion1({static_cast<uchar *>(out), count * stride}, stride, {data, size}));
    return meshopt_decodeVertexBuffer(out, count, stride, data, size);
}

} // namespace

Bytes decodeMeshopt(Document &document, const Field &extension, const Bytes &compressed) {
    const auto mode = Mode(extension.required("mode").choice(std::array{"ATTRIBUTES", "TRIANGLES", "INDICES"}));
    const auto filter = AttributeFilter(
        extension["filter"].choice(std::array{"NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL", "COLOR"}));
    const size_t stride = extension.required("byteStride").wholeNumber();
    const size_t count = extension.required("count").wholeNumber();
    if (!strideFits(mode, filter, stride))
        extension["byteStride"].fail(QString("a stride of %1 does not fit this mode and filter").arg(stride));
    if (mode == Mode::Triangles && count % 3 != 0)
        extension["count"].fail(QString("%1 indices are not a whole number of triangles").arg(count));
    document.reserve(extension["count"], count, stride);

    // Left uninitialised, so that a false count costs nothing before the decoder finds it out.
    const std::shared_ptr<char[]> decoded = std::make_unique_for_overwrite<char[]>(count * stride);
    using Decoder = int (*)(void *, size_t, size_t, const uchar *, size_t);
    const std::array<Decoder, 3> decoders{decodeVertices, meshopt_decodeIndexBuffer, meshopt_decodeIndexSequence};
    if (decoders[size_t(mode)](decoded.get(), count, stride, reinterpret_cast<const uchar *>(compressed.data()),
                               compressed.size()) != 0)
        extension.fail("the meshopt data is damaged");
    const std::array filters{meshopt_decodeFilterOct, meshopt_decodeFilterQuat, meshopt_decodeFilterExp,
                             decodeMeshoptColors};
    if (filter != AttributeFilter::None)
        filters[size_t(filter) - 1](decoded.get(), count, stride);
    return {decoded.get(), count * stride, decoded};
}

} // namespace Vitrine::Gltf
