#include "GeometryUpload.h"

#include <Vitrine/QtMath.h>

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QGeometry>
#include <Qt3DCore/QGeometryView>

namespace Vitrine {

using Qt3DCore::QAttribute;
using Qt3DRender::QGeometryRenderer;

namespace {

/// It keeps its bytes, so that their address stays a key for it.
class SharedBuffer : public Qt3DCore::QBuffer {
public:
    SharedBuffer(Bytes bytes, bool lends) : m_bytes(std::move(bytes)) { give(lends); }

    void give(bool lends) {
        setData({}); // Equal bytes would be ignored.
        setData(lends ? m_bytes.rawArray() : QByteArray(m_bytes.data(), qsizetype(m_bytes.size())));
    }

private:
    Bytes m_bytes;
};

QAttribute::VertexBaseType baseType(ComponentType type) {
    static constexpr std::array types{QAttribute::Byte,          QAttribute::UnsignedByte, QAttribute::Short,
                                      QAttribute::UnsignedShort, QAttribute::UnsignedInt,  QAttribute::Float};
    return types[size_t(type)];
}

/// Qt3D normalises all integers that feed a float input, and OpenGL does not turn floats into integers.
DataView forDevice(const DataView &data, Semantic semantic) {
    if (semantic != Semantic::BoneIndex && semantic != Semantic::BoneWeight) {
        const bool fits = data.type == ComponentType::Float || data.normalized;
        return fits ? data : DataView::fromFloats(data.toFloats(), data.components);
    }
    // OpenGL would fill a missing fourth component with 1.
    const bool isFloat = data.type == ComponentType::Float || data.normalized;
    if (data.components == 4 && isFloat == (semantic == Semantic::BoneWeight))
        return data;
    std::vector<glm::vec4> padded(data.count);
    for (size_t i = 0; i < data.count; ++i)
        padded[i] = data.at(i, glm::vec4(0));
    if (semantic == Semantic::BoneWeight)
        return DataView::fromFloats(std::move(padded));
    return {Bytes::fromVector(std::vector<glm::uvec4>(padded.begin(), padded.end())),
            0,
            sizeof(glm::uvec4),
            data.count,
            ComponentType::UInt32,
            4};
}

QGeometryRenderer *makeUnboundedRenderer(const Geometry &geometry, const std::vector<VertexInput> &inputs,
                                         BufferCache &buffers) {
    auto *attributes = new Qt3DCore::QGeometry;
    for (const VertexInput &input : inputs) {
        if (const DataView *data = geometry.attribute(input.semantic, input.set))
            attributes->addAttribute(makeAttribute(input.name, buffers.readable(*data, input.semantic), buffers));
    }
    if (geometry.indices) {
        QAttribute *indices = makeAttribute({}, *geometry.indices, buffers);
        indices->setAttributeType(QAttribute::IndexAttribute);
        attributes->addAttribute(indices);
    }
    // Only with a view does Qt3D trust the bounds that it is given, and not read the vertices itself.
    auto *view = new Qt3DCore::QGeometryView;
    view->setGeometry(attributes);
    view->setPrimitiveType(Qt3DCore::QGeometryView::PrimitiveType(geometry.topology));
    view->setVertexCount(int(geometry.elementCount()));
    auto *renderer = new QGeometryRenderer;
    renderer->setView(view);
    view->setParent(renderer);
    return renderer;
}

} // namespace

std::vector<VertexInput> standardInputs(const std::vector<int> &texCoordSets) {
    std::vector<VertexInput> inputs{{"vertexPosition", Semantic::Position},
                                    {"vertexNormal", Semantic::Normal},
                                    {"vertexTangent", Semantic::Tangent},
                                    {"vertexColor", Semantic::Color}};
    for (size_t slot = 0; slot < texCoordSets.size(); ++slot)
        inputs.push_back(
            {"vertexTexCoord" + (slot ? QString::number(slot) : ""), Semantic::TexCoord, texCoordSets[slot]});
    return inputs;
}

QAttribute *makeAttribute(const QString &name, const DataView &data, BufferCache &buffers) {
    return new QAttribute(buffers.buffer(data.bytes), name, baseType(data.type), uint(data.components),
                          uint(data.count), uint(data.offset), uint(data.stride));
}

DataView BufferCache::readable(const DataView &data, Semantic semantic) {
    const std::tuple key(data.bytes.data() + data.offset, data.stride, data.count, semantic);
    if (const auto found = m_copies.find(key); found != m_copies.end())
        return found->second.second;
    DataView result = forDevice(data, semantic);
    if (result.bytes.data() != data.bytes.data())
        m_copies[key] = {data.bytes, result};
    return result;
}

Qt3DCore::QBuffer *BufferCache::buffer(const Bytes &bytes) {
    Qt3DCore::QBuffer *&buffer = m_buffers[{bytes.data(), bytes.size()}];
    if (!buffer) {
        buffer = new SharedBuffer(bytes, lends);
        buffer->setParent(m_owner);
    }
    return buffer;
}

void stopLending(const Qt3DCore::QNode &root) {
    for (Qt3DCore::QBuffer *buffer : root.findChildren<Qt3DCore::QBuffer *>()) {
        if (auto *shared = dynamic_cast<SharedBuffer *>(buffer))
            shared->give(false);
    }
}

QGeometryRenderer *makeGeometryRenderer(const Geometry &geometry, const std::vector<VertexInput> &inputs,
                                        BufferCache &buffers) {
    QGeometryRenderer *renderer = makeUnboundedRenderer(geometry, inputs, buffers);
    setBounds(renderer, geometry.bounds);
    return renderer;
}

QGeometryRenderer *makePickShape(Geometry geometry, BufferCache &buffers) {
    const DataView &positions = *geometry.attribute(Semantic::Position);
    if (positions.type != ComponentType::Float)
        geometry.setAttribute(Semantic::Position, 0, DataView::fromFloats(positions.toFloats(), positions.components));
    if (const DataView *uv = geometry.attribute(Semantic::TexCoord); uv && uv->type != ComponentType::Float)
        geometry.setAttribute(Semantic::TexCoord, 0, DataView::fromFloats(uv->toFloats(), uv->components));
    return makeUnboundedRenderer(geometry, {standardInputs().front(), {"vertexTexCoord", Semantic::TexCoord}}, buffers);
}

void setBounds(QGeometryRenderer *renderer, const Bounds &bounds) {
    // Qt3D takes corners of zero for "not set".
    const glm::dvec3 padding(bounds.radius() > 0 ? 0 : 1e-3 * (1 + glm::length(bounds.center())));
    renderer->setMinPoint(toQt(bounds.empty() ? -padding : bounds.min - padding));
    renderer->setMaxPoint(toQt(bounds.empty() ? padding : bounds.max + padding));
}

} // namespace Vitrine
