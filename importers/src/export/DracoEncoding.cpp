#include "DracoEncoding.h"

#ifdef VITRINE_WITHOUT_DRACO

bool Vitrine::canPackWithDraco() {
    return false;
}

std::optional<Vitrine::Export::DracoMesh>
Vitrine::Export::encodeDraco(const Geometry & /*geometry*/, const Packing & /*packing*/, bool /*keepOrder*/) {
    return std::nullopt;
}

#else

#include <draco/compression/expert_encode.h>

#include <bit>

bool Vitrine::canPackWithDraco() {
    return true;
}

namespace Vitrine::Export {
namespace {

draco::GeometryAttribute::Type dracoKindOf(Semantic semantic) {
    switch (semantic) {
    case Semantic::Position:
        return draco::GeometryAttribute::POSITION;
    case Semantic::Normal:
        return draco::GeometryAttribute::NORMAL;
    case Semantic::TexCoord:
        return draco::GeometryAttribute::TEX_COORD;
    case Semantic::Color:
        return draco::GeometryAttribute::COLOR;
    default:
        return draco::GeometryAttribute::GENERIC;
    }
}

void addTo(draco::Mesh &mesh, Semantic semantic, const Elements &elements) {
    constexpr std::array types{draco::DT_INT8,   draco::DT_UINT8,  draco::DT_INT16,
                               draco::DT_UINT16, draco::DT_UINT32, draco::DT_FLOAT32};
    auto attribute = std::make_unique<draco::PointAttribute>();
    attribute->Init(dracoKindOf(semantic), int8_t(elements.width), types[size_t(elements.type)], elements.normalized,
                    elements.count());
    for (uint32_t i = 0; i < elements.count(); ++i)
        attribute->SetAttributeValue(draco::AttributeValueIndex(i), elements.bytes.constData() + i * elements.stride);
    mesh.AddAttribute(std::move(attribute));
}

/// Draco's steps become those of the numbers' own grid, so that none of them moves. Other numbers stay floats.
void quantizeOnGrid(draco::ExpertEncoder &encoder, int id, const DataView &data) {
    constexpr int mostBits = 20;
    const std::vector<float> numbers = data.toFloats();
    std::array<float, 4> origin{};
    origin.fill(std::numeric_limits<float>::infinity());
    for (size_t i = 0; i < numbers.size(); ++i)
        origin[i % data.components] = std::min(origin[i % data.components], numbers[i]);
    const double grid = gridOf(numbers);
    double steps = 2;
    for (size_t i = 0; i < numbers.size(); ++i)
        steps = std::max(steps, (double(numbers[i]) - origin[i % data.components]) / grid);
    if (steps >= 1 << mostBits || std::abs(std::ilogb(grid)) > 100)
        return;
    const int bits = int(std::bit_width(uint32_t(steps)));
    encoder.SetAttributeExplicitQuantization(id, bits, data.components, origin.data(), float(grid * ((1 << bits) - 1)));
}

} // namespace

std::optional<DracoMesh> encodeDraco(const Geometry &geometry, const Packing &packing, bool keepOrder) {
    if (geometry.topology != Topology::Triangles || !geometry.indices || geometry.triangleCount() == 0)
        return std::nullopt;
    DracoMesh result;
    draco::Mesh mesh;
    mesh.set_num_points(uint32_t(geometry.vertexCount()));
    for (const VertexAttribute &attribute : geometry.attributes) {
        Elements &elements = result.attributes.emplace_back(attributeElements(attribute, false, &packing));
        addTo(mesh, attribute.semantic, elements);
        elements.bytes = {};
    }
    for (size_t i = 0; i < geometry.triangleCount(); ++i) {
        const glm::uvec3 corners = geometry.triangle(i);
        mesh.AddFace({draco::PointIndex(corners.x), draco::PointIndex(corners.y), draco::PointIndex(corners.z)});
    }
    // So the faces on either side of a seam count as neighbours.
    if (!keepOrder && mesh.DeduplicateAttributeValues())
        mesh.DeduplicatePointIds();

    draco::ExpertEncoder encoder(mesh);
    encoder.SetSpeedOptions(0, 0);
    encoder.SetTrackEncodedProperties(true);
    encoder.SetEncodingMethod(keepOrder ? draco::MESH_SEQUENTIAL_ENCODING : draco::MESH_EDGEBREAKER_ENCODING);
    for (int id = 0; id < int(geometry.attributes.size()); ++id) {
        const auto &[semantic, set, data] = geometry.attributes[id];
        if (result.attributes[id].type != ComponentType::Float)
            continue;
        // A tangent's range is given, so that its sign stays exact.
        constexpr std::array<float, 4> lowest{-1, -1, -1, -1};
        if (semantic != Semantic::Normal && semantic != Semantic::Tangent)
            quantizeOnGrid(encoder, id, data);
        else if (packing.normalBits > 0 && semantic == Semantic::Normal)
            encoder.SetAttributeQuantization(id, packing.normalBits);
        else if (packing.normalBits > 0)
            encoder.SetAttributeExplicitQuantization(id, packing.normalBits, 4, lowest.data(), 2);
    }
    draco::EncoderBuffer buffer;
    if (!encoder.EncodeToBuffer(&buffer).ok() || encoder.num_encoded_faces() == 0)
        return std::nullopt;
    result.bytes = QByteArray(buffer.data(), qsizetype(buffer.size()));
    result.vertexCount = encoder.num_encoded_points();
    result.triangleCount = encoder.num_encoded_faces();
    return result;
}

} // namespace Vitrine::Export

#endif
