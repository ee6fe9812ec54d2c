#include "Batch.h"

namespace Vitrine {

Batch::Batch(const BatchSource &source)
    : m_geometry(source.geometry), m_sorted(source.binding.isSorted()), m_order(source.order) {}

void Batch::show(BatchContent content) {
    setEnabled(true);
    if (content == m_content)
        return;
    m_bounds = upload(content, m_content);
    m_content = std::move(content);
}

void Batch::setDrawBounds(Qt3DRender::QGeometryRenderer *renderer, Bounds bounds) const {
    // Qt3D leaves ties in the order of memory addresses. A sort index would replace the depth, so sorted batches are
    // told apart by a shift too small to change any other order.
    if (m_sorted)
        bounds.max += glm::dvec3(1, 2, 4) * (2e-6 * (m_order % 256) * (bounds.radius() + glm::length(bounds.center())));
    else
        renderer->setSortIndex(float(m_order));
    setBounds(renderer, bounds);
}

QByteArray defineSuffix(const QString &inputName) {
    static const QStringList known{"vertexPosition",  "vertexNormal",    "vertexTangent",
                                   "vertexColor",     "vertexTexCoord1", "vertexTexCoord2",
                                   "vertexTexCoord3", "vertexJoints0",   "vertexJoints1"};
    if (inputName == "vertexTexCoord")
        return "TEXCOORD0";
    return known.contains(inputName) ? inputName.mid(QString("vertex").size()).toUpper().toLatin1() : QByteArray();
}

DrawVariant drawVariant(const BatchSource &source, const std::vector<VertexInput> &inputs) {
    DrawVariant variant{{}, source.mirrored, source.geometry.topology >= Topology::Triangles};
    for (const VertexInput &input : inputs) {
        const QByteArray suffix = defineSuffix(input.name);
        if (!suffix.isEmpty() && source.geometry.attribute(input.semantic, input.set))
            variant.defines << "HAS_" + suffix;
    }
    return variant;
}

} // namespace Vitrine
