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
        : Batch(source), m_inputs(source.binding.inputs()), m_buffers(source.buffers),
          m_transform(new Qt3DCore::QTransform) {
        addComponent(m_transform);
        addComponent(source.material(drawVariant(source, m_inputs), true));
    }

private:
    Bounds upload(const BatchContent &content, const BatchContent &previous) override {
        const glm::dmat4 &placement = content.placements.front();
        const Transform transform = Transform::fromMatrix(placement);
        // QTransform cannot hold shear.
        const Transform kept = transform.sheared ? Transform{transform.translation} : transform;
        m_transform->setTranslation(toQt(kept.translation));
        m_transform->setRotation(toQt(kept.rotation));
        m_transform->setScale3D(toQt(kept.scale));

        const glm::dmat4 shear = transform.sheared ? glm::dmat4(glm::dmat3(placement)) : glm::dmat4(1);
        if (!m_renderer || shear != m_shear || content.morphWeights != previous.morphWeights ||
            content.joints != previous.joints) {
            m_shear = shear;
            replaceGeometry(content);
        }
        return m_localBounds.transformed(kept.matrix());
    }

    void replaceGeometry(const BatchContent &content) {
        const bool changed = !m_geometry.morphTargets.empty() || !content.joints.empty() || m_shear != glm::dmat4(1);
        Geometry geometry = changed ? deformed(m_geometry, content.morphWeights, content.joints) : m_geometry;
        if (m_shear != glm::dmat4(1))
            geometry = transformed(std::move(geometry), m_shear);

        auto *owner = new Qt3DCore::QNode;
        BufferCache ownBuffers(owner);
        Qt3DRender::QGeometryRenderer *renderer =
            makeGeometryRenderer(geometry, m_inputs, changed ? ownBuffers : m_buffers);
        owner->setParent(renderer);
        m_localBounds = geometry.bounds;
        setDrawBounds(renderer, m_localBounds);
        delete std::exchange(m_renderer, renderer);
        addComponent(renderer);
    }

    std::vector<VertexInput> m_inputs;
    BufferCache &m_buffers;
    Qt3DCore::QTransform *m_transform;
    Qt3DRender::QGeometryRenderer *m_renderer = nullptr;
    glm::dmat4 m_shear{1};
    Bounds m_localBounds;
};

} // namespace

Batch *makeBakedBatch(const BatchSource &source) {
    return new BakedBatch(source);
}

} // namespace Vitrine
