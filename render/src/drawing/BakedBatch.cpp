#include "Batch.h"

#include <Vitrine/QtMath.h>

#include <Qt3DCore/QTransform>

namespace Vitrine {
namespace {

/// Bakes a matrix into the vertices, as the one joint of a skin.
Geometry transformed(Geometry geometry, const glm::dmat4 &matrix) {
    std::erase_if(geometry.attributes, [](const VertexAttribute &attribute) {
        return attribute.semantic == Semantic::BoneIndex || attribute.semantic == Semantic::BoneWeight;
    });
    return deformed(geometry, {}, {&matrix, 1});
}

void turnFaces(Geometry &geometry) {
    std::vector<uint32_t> indices;
    for (size_t triangle = 0; triangle < geometry.triangleCount(); ++triangle) {
        const glm::uvec3 corners = geometry.triangle(triangle);
        indices.insert(indices.end(), {corners.x, corners.z, corners.y});
    }
    if (indices.empty())
        return;
    geometry.topology = Topology::Triangles;
    geometry.indices = DataView::fromIndices(std::move(indices));
}

class BakedBatch : public Batch {
public:
    explicit BakedBatch(const BatchSource &source)
        : Batch(source), m_geometry(source.geometry()), m_inputs(source.binding().inputs()),
          m_buffers(source.context.buffers()), m_transform(new Qt3DCore::QTransform),
          m_turnsFaces(source.side == DrawGroup::Side::Mirrored && source.binding().ignoresVariants()) {
        DrawVariant variant = source.variant(m_geometry, m_inputs);
        if (!m_group.joints.empty())
            variant.baked << "skinning";
        if (!m_geometry.morphTargets.empty())
            variant.baked << "morphtargets";
        if (m_group.members.front().placements > 1)
            variant.baked << "instanced";
        addComponent(m_transform);
        addComponent(source.materials.sharedMaterial(m_group.material, variant));
    }

    void upload() override {
        const glm::dmat4 &placement = m_group.placement;
        const Transform transform = Transform::fromMatrix(placement);
        // QTransform cannot hold shear.
        const Transform kept = transform.sheared ? Transform{transform.translation} : transform;
        m_transform->setTranslation(toQt(kept.translation));
        m_transform->setRotation(toQt(kept.rotation));
        m_transform->setScale3D(toQt(kept.scale));

        const glm::dmat4 shear = transform.sheared ? glm::dmat4(glm::dmat3(placement)) : glm::dmat4(1);
        if (!m_renderer || shear != m_shear || m_group.morphWeights != m_weights || m_group.joints != m_joints) {
            m_shear = shear;
            m_weights = m_group.morphWeights;
            m_joints = m_group.joints;
            replaceGeometry();
        }
    }

private:
    void replaceGeometry() {
        const bool changed =
            !m_geometry.morphTargets.empty() || !m_joints.empty() || m_shear != glm::dmat4(1) || m_turnsFaces;
        Geometry geometry = changed ? deformed(m_geometry, m_weights, m_joints) : m_geometry;
        if (m_shear != glm::dmat4(1))
            geometry = transformed(std::move(geometry), m_shear);

        if (m_turnsFaces)
            turnFaces(geometry);
        auto *owner = new Qt3DCore::QNode;
        BufferCache ownBuffers(owner);
        Qt3DRender::QGeometryRenderer *renderer =
            makeGeometryRenderer(geometry, m_inputs, changed ? ownBuffers : m_buffers);
        owner->setParent(renderer);
        setDrawBounds(renderer, geometry.bounds);
        delete std::exchange(m_renderer, renderer);
        addComponent(renderer);
    }

    const Geometry &m_geometry;
    std::vector<VertexInput> m_inputs;
    BufferCache &m_buffers;
    Qt3DCore::QTransform *m_transform;
    bool m_turnsFaces;
    Qt3DRender::QGeometryRenderer *m_renderer = nullptr;
    glm::dmat4 m_shear{1};
    std::vector<float> m_weights;
    std::vector<glm::dmat4> m_joints;
};

} // namespace

Batch *makeBakedBatch(const BatchSource &source) {
    return new BakedBatch(source);
}

} // namespace Vitrine
