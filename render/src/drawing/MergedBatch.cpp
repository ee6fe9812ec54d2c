#include "Batch.h"

#include "resources/Effects.h"
#include "resources/Textures.h"

#include <Scene/Vertices.h>

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QGeometry>
#include <Qt3DCore/QGeometryView>
#include <Qt3DRender/QMaterial>

namespace Vitrine {
namespace {

/// Merged vertices with their buffers, which live as long as a batch draws them.
struct MergedBuffers {
    MergedGeometry merged;
    std::unique_ptr<Qt3DCore::QNode> owner = std::make_unique<Qt3DCore::QNode>();
    BufferCache buffers{owner.get()};
};

/// Lets views and sides share merged vertices.
class MergeCache : public SharedState {
public:
    explicit MergeCache(RenderContext &context) : m_owner(context.owner()) {}

    std::shared_ptr<MergedBuffers> get(const BatchSource &source, const std::vector<VertexInput> &inputs) {
        Key key;
        for (size_t member = 0; member < source.group.members.size(); ++member)
            key.first.push_back(&source.geometry(member));
        for (const VertexInput &input : inputs) {
            if (key.first.front()->attribute(input.semantic, input.set))
                key.second.emplace_back(input.semantic, input.set);
        }
        std::erase_if(m_entries, [](const auto &entry) { return entry.second.expired(); });
        std::shared_ptr<MergedBuffers> found = m_entries[key].lock();
        if (!found) {
            found = std::make_shared<MergedBuffers>();
            found->buffers.lends = source.context.buffers().lends;
            found->merged = mergeGeometries(key.first, key.second);
            found->owner->setParent(m_owner);
            m_entries[key] = found;
        }
        return found;
    }

private:
    using Key = std::pair<std::vector<const Geometry *>, std::vector<std::pair<Semantic, int>>>;

    Qt3DCore::QNode *m_owner;
    std::map<Key, std::weak_ptr<MergedBuffers>> m_entries;
};

class MergedBatch : public Batch {
public:
    explicit MergedBatch(const BatchSource &source) : Batch(source), m_rows(new DataTexture(this)) {
        const std::vector<VertexInput> inputs = source.binding().inputs();
        m_shared = source.context.shared<MergeCache>().get(source, inputs);
        const auto &[geometry, parts] = m_shared->merged;
        m_renderer = makeGeometryRenderer(geometry, inputs, m_shared->buffers);
        m_renderer->view()->geometry()->addAttribute(makeAttribute("vertexPart", parts, m_shared->buffers));

        DrawVariant variant = source.variant(geometry, inputs);
        variant.defines << "MERGED";
        Qt3DRender::QMaterial *material = source.binding().createMaterial(variant);
        material->addParameter(new Qt3DRender::QParameter("partRows", m_rows));
        addComponent(m_renderer);
        addComponent(material);
    }

    void upload() override {
        // The shader leaves out a part whose rows are zero.
        std::vector<glm::vec4> texels(3 * m_group.rows.size(), glm::vec4(0));
        for (size_t part = 0; part < m_group.rows.size(); ++part) {
            if (m_group.sides[part] == m_side)
                std::copy_n(&m_group.rows[part][0], 3, &texels[3 * part]);
        }
        m_rows->setTexels(std::move(texels));
        setDrawBounds(m_renderer, m_group.bounds.all());
    }

private:
    std::shared_ptr<MergedBuffers> m_shared;
    Qt3DRender::QGeometryRenderer *m_renderer = nullptr;
    DataTexture *m_rows;
};

} // namespace

Batch *makeMergedBatch(const BatchSource &source) {
    return new MergedBatch(source);
}

} // namespace Vitrine
