#include "Batch.h"

#include "resources/Effects.h"
#include "resources/Textures.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QGeometry>
#include <Qt3DCore/QGeometryView>

namespace Vitrine {
namespace {

constexpr int deviceJointSets = 2;

/// The offsets of a geometry's morph targets, for the inputs that a material reads.
struct MorphData {
    DataTexture *offsets = nullptr;
    QByteArrayList defines;
};

MorphData packMorphTargets(const Geometry &geometry, std::vector<VertexInput> inputs) {
    std::erase_if(inputs, [&](const VertexInput &input) {
        return defineSuffix(input.name).isEmpty() ||
               std::none_of(geometry.morphTargets.begin(), geometry.morphTargets.end(), [&](const MorphTarget &target) {
                   return findAttribute(target.attributes, input.semantic, input.set);
               });
    });
    if (inputs.empty())
        return {};

    MorphData data{new DataTexture, {"MORPH_ATTRIBUTES " + QByteArray::number(inputs.size())}};
    const size_t vertices = geometry.vertexCount();
    std::vector<glm::vec4> texels(geometry.morphTargets.size() * vertices * inputs.size(), glm::vec4(0));
    for (size_t slot = 0; slot < inputs.size(); ++slot) {
        const VertexInput &input = inputs[slot];
        data.defines << "MORPH_" + defineSuffix(input.name) + ' ' + QByteArray::number(slot);
        for (size_t target = 0; target < geometry.morphTargets.size(); ++target) {
            const DataView *offsets =
                findAttribute(geometry.morphTargets[target].attributes, input.semantic, input.set);
            for (size_t vertex = 0; offsets && vertex < vertices; ++vertex)
                texels[(target * vertices + vertex) * inputs.size() + slot] = offsets->at(vertex, glm::vec4(0));
        }
    }
    data.offsets->setTexels(std::move(texels));
    return data;
}

/// Lets the nodes that share a mesh share its morph targets.
class MorphCache : public SharedState {
public:
    explicit MorphCache(RenderContext &context) : m_owner(context.owner()) {}

    const MorphData &get(const Geometry &geometry, const std::vector<VertexInput> &inputs) {
        QString key;
        for (const VertexInput &input : inputs)
            key += input.name + ' ' + QString::number(input.set);
        const auto [entry, isNew] = m_data.try_emplace({&geometry, key});
        if (isNew) {
            entry->second = packMorphTargets(geometry, inputs);
            if (entry->second.offsets)
                entry->second.offsets->setParent(m_owner);
        }
        return entry->second;
    }

private:
    Qt3DCore::QNode *m_owner;
    std::map<std::pair<const Geometry *, QString>, MorphData> m_data;
};

class InstancedBatch : public Batch {
public:
    explicit InstancedBatch(const BatchSource &source)
        : Batch(source), m_geometry(source.geometry()), m_parameters(this) {
        std::vector<VertexInput> inputs = source.binding().inputs();
        QByteArrayList defines;
        if (!m_geometry.morphTargets.empty())
            defines = addMorphing(source.context.shared<MorphCache>().get(m_geometry, inputs));
        if (!m_group.joints.empty())
            addSkinning(inputs);
        m_renderer = makeGeometryRenderer(m_geometry, inputs, source.context.buffers());
        if (!m_joints) {
            addInstancing();
            defines << "INSTANCED";
        }
        DrawVariant variant = source.variant(m_geometry, inputs);
        variant.defines += defines;
        Qt3DRender::QMaterial *material = m_joints || m_weights
                                              ? source.binding().createMaterial(variant)
                                              : source.materials.sharedMaterial(m_group.material, variant);
        m_parameters.addTo(material);
        addComponent(m_renderer);
        addComponent(material);
    }

    void upload() override {
        if (m_weights)
            uploadWeights();
        if (m_joints)
            uploadJoints();
        else
            uploadPlacements();
        setDrawBounds(m_renderer, m_group.bounds.all());
    }

private:
    QByteArrayList addMorphing(const MorphData &morph) {
        if (morph.offsets) {
            m_weights = new DataTexture(this);
            m_parameters.set("morphOffsets", morph.offsets);
            m_parameters.set("morphWeights", m_weights);
            m_parameters.set("morphCount", QVariant(0));
            m_parameters.set("morphVertexCount", QVariant(int(m_geometry.vertexCount())));
        }
        return morph.defines;
    }

    void addSkinning(std::vector<VertexInput> &inputs) {
        for (int set = 0; set < deviceJointSets && m_geometry.attribute(Semantic::BoneWeight, set); ++set) {
            inputs.push_back({QString("vertexJoints%1").arg(set), Semantic::BoneIndex, set});
            inputs.push_back({QString("vertexWeights%1").arg(set), Semantic::BoneWeight, set});
        }
        m_joints = new DataTexture(this);
        m_parameters.set("jointRows", m_joints);
    }

    void addInstancing() {
        m_instances = new Qt3DCore::QBuffer(this);
        for (uint row = 0; row < 3; ++row) {
            auto *attribute =
                new Qt3DCore::QAttribute(m_instances, QString("instanceRow%1").arg(row), Qt3DCore::QAttribute::Float, 4,
                                         1, row * sizeof(glm::vec4), 3 * sizeof(glm::vec4));
            attribute->setDivisor(1);
            m_renderer->view()->geometry()->addAttribute(attribute);
        }
    }

    void uploadWeights() {
        const size_t targets = m_geometry.morphTargets.size();
        std::vector<glm::vec4> used;
        for (size_t target = 0; target < std::min(m_group.morphWeights.size(), targets); ++target) {
            if (m_group.morphWeights[target] != 0)
                used.emplace_back(target, m_group.morphWeights[target], 0, 0);
        }
        m_parameters.set("morphCount", QVariant(int(used.size())));
        used.resize(targets, glm::vec4(0));
        m_weights->setTexels(std::move(used));
    }

    void uploadJoints() {
        std::vector<glm::vec4> texels;
        for (const glm::dmat4 &joint : m_group.joints) {
            const glm::mat3x4 rows = upperRows(joint);
            texels.insert(texels.end(), {rows[0], rows[1], rows[2]});
        }
        m_joints->setTexels(std::move(texels));
    }

    void uploadPlacements() {
        const size_t count = m_group.sideCounts[size_t(m_side)];
        QByteArray bytes(qsizetype(count * sizeof(glm::mat3x4)), Qt::Uninitialized);
        auto *next = reinterpret_cast<glm::mat3x4 *>(bytes.data());
        for (size_t placement = 0; placement < m_group.rows.size(); ++placement) {
            if (m_group.sides[placement] == m_side)
                *next++ = m_group.rows[placement];
        }
        m_instances->setData(bytes);
        m_renderer->view()->setInstanceCount(int(count));
    }

    const Geometry &m_geometry;
    Parameters m_parameters;
    Qt3DRender::QGeometryRenderer *m_renderer = nullptr;
    Qt3DCore::QBuffer *m_instances = nullptr;
    DataTexture *m_joints = nullptr;
    DataTexture *m_weights = nullptr;
};

} // namespace

Batch *makeInstancedBatch(const BatchSource &source) {
    return new InstancedBatch(source);
}

bool deformsOnDevice(const Geometry &geometry) {
    const size_t morphTexels = geometry.morphTargets.size() * geometry.vertexCount() * geometry.attributes.size();
    return !geometry.attribute(Semantic::BoneIndex, deviceJointSets) &&
           (morphTexels == 0 || morphTexels <= DataTexture::capacity());
}

} // namespace Vitrine
