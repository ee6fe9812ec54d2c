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

class BakedBatch : public Batch {
public:
    explicit BakedBatch(const BatchSource &source)
        : Batch(source), m_geometry(source.geometry()), m_inputs(source.binding().inputs()),
          m_buffers(source.context.buffers()), m_transform(new Qt3DCore::QTransform) {
        addComponent(m_transform);
        addComponent(source.materials.sharedMaterial(m_group.material, source.variant(m_geometry, m_inputs)));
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
        const bool changed = !m_geometry.morphTargets.empty() || !m_joints.empty() || m_shear != glm::dmat4(1);
        Geometry geometry = changed ? deformed(m_geometry, m_weights, m_joints) : m_geometry;
        if (m_shear != glm::dmat4(1))
            geometry = transformed(std::move(geometry), m_shear);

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
