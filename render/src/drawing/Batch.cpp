#include "Batch.h"

namespace Vitrine {

Batch::Batch(const BatchSource &source)
    : m_group(source.group), m_side(source.side),
      m_sorted(source.options.view == Look::Shaded && source.binding().isSorted()) {}

void Batch::setDrawBounds(Qt3DRender::QGeometryRenderer *renderer, Bounds bounds) const {
    // The order settles which of two coinciding surfaces is drawn last, so that pictures repeat.
    const DrawMember &first = m_group.members.front();
    const int order = first.order + std::max(first.instance, 0);
    // Qt3D leaves ties in the order of memory addresses. A sort index would replace the depth, so sorted batches are
    // told apart by a shift too small to change any other order.
    if (m_sorted)
        bounds.max += glm::dvec3(1, 2, 4) * (2e-6 * (order % 256) * (bounds.radius() + glm::length(bounds.center())));
    else
        renderer->setSortIndex(float(order));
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

DrawVariant BatchSource::variant(const Geometry &drawn, const std::vector<VertexInput> &inputs) const {
    DrawVariant variant{{}, side == DrawGroup::Side::Mirrored, drawn.topology >= Topology::Triangles, options};
    if (drawn.topology == Topology::Points)
        variant.defines << "POINTS";
    for (const VertexInput &input : inputs) {
        const QByteArray suffix = defineSuffix(input.name);
        if (!suffix.isEmpty() && drawn.attribute(input.semantic, input.set))
            variant.defines << "HAS_" + suffix;
    }
    return variant;
}

} // namespace Vitrine
