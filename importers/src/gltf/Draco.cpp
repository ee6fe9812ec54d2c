#include "Draco.h"

#ifdef VITRINE_WITHOUT_DRACO

namespace Vitrine::Gltf {

DracoPrimitive decodeDraco(Document & /*document*/, const Accessors & /*accessors*/, const Field &primitive,
                           const Bytes & /*compressed*/) {
    primitive.extension("KHR_draco_mesh_compression").fail("this build of Vitrine leaves out Draco");
}

} // namespace Vitrine::Gltf

#else

#include <draco/compression/decode.h>

namespace Vitrine::Gltf {
namespace {

template <typename T>
bool convert(const draco::PointAttribute &attribute, DataView &data) {
    const size_t width = (data.components * sizeof(T) + 3) / 4 * 4 / sizeof(T);
    std::vector<T> values(data.count * width);
    for (uint32_t point = 0; point < data.count; ++point) {
        const draco::AttributeValueIndex value = attribute.mapped_index(draco::PointIndex(point));
        if (value.value() >= attribute.size() ||
            !attribute.ConvertValue(value, int8_t(data.components), &values[point * width]))
            return false;
    }
    data.stride = width * sizeof(T);
    data.bytes = Bytes::fromVector(std::move(values));
    return true;
}

std::unique_ptr<draco::PointCloud> decode(const Field &extension, const Bytes &compressed) {
    draco::DecoderBuffer buffer;
    buffer.Init(compressed.data(), compressed.size());
    try {
        auto result = draco::Decoder().DecodePointCloudFromBuffer(&buffer);
        if (!result.ok())
            extension.fail("the Draco data is damaged: " + QString::fromStdString(result.status().error_msg_string()));
        return std::move(result).value();
    } catch (const std::exception &) {
        extension.fail("the Draco data is damaged: it asks for too much memory");
    }
}

} // namespace

DracoPrimitive decodeDraco(Document &document, const Accessors &accessors, const Field &primitive,
                           const Bytes &compressed) {
    const Field extension = primitive.extension("KHR_draco_mesh_compression");
    const std::unique_ptr<draco::PointCloud> cloud = decode(extension, compressed);

    DracoPrimitive result;
    for (const auto &[name, id] : extension.required("attributes").members()) {
        const Field reference = primitive["attributes"][name.toStdString()];
        if (!reference || (name.startsWith('_') && !document.context().options().customAttributes))
            continue;
        const draco::PointAttribute *attribute = cloud->GetAttributeByUniqueId(uint32_t(id.wholeNumber()));
        if (!attribute)
            id.fail(QString("the Draco data has no attribute %1").arg(id.wholeNumber()));
        Accessor accessor = accessors.layout(reference);
        DataView &data = accessor.data;
        data.count = cloud->num_points();
        if (attribute->data_type() == draco::DT_FLOAT32 && data.normalized) {
            data.type = ComponentType::Float;
            data.normalized = false;
        }
        document.reserve(id, data.count, accessor.elementSize());
        const std::array converters{convert<int8_t>,   convert<uint8_t>,  convert<int16_t>,
                                    convert<uint16_t>, convert<uint32_t>, convert<float>};
        if (!converters[size_t(data.type)](*attribute, data))
            id.fail("the Draco attribute does not fit the type of its accessor");
        result.attributes.emplace(name, std::move(accessor));
    }

    if (const auto *mesh = dynamic_cast<const draco::Mesh *>(cloud.get())) {
        document.reserve(extension, mesh->num_faces(), 3 * sizeof(uint32_t));
        std::vector<uint32_t> indices;
        indices.reserve(3 * size_t(mesh->num_faces()));
        for (uint32_t face = 0; face < mesh->num_faces(); ++face) {
            for (const draco::PointIndex &corner : mesh->face(draco::FaceIndex(face)))
                indices.push_back(corner.value());
        }
        result.triangles = DataView::fromIndices(std::move(indices));
    }
    return result;
}

} // namespace Vitrine::Gltf

#endif
