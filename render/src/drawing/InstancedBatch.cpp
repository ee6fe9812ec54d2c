#include "Batch.h"

#include "resources/Effects.h"
#include "resources/Textures.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QGeometry>
#include <Qt3DCore/QGeometryView>

#include <glm/gtc/matrix_access.hpp>

namespace Vitrine {
namespace {

constexpr int deviceJointSets = 2;

std::vector<glm::vec4> upperRows(const std::vector<glm::dmat4> &matrices) {
    std::vector<glm::vec4> rows;
    rows.reserve(3 * matrices.size());
    for (const glm::dmat4 &matrix : matrices) {
        for (int row = 0; row < 3; ++row)
            rows.emplace_back(glm::row(matrix, row));
    }
    return rows;
}

/// The offsets of a geometry's morph targets, for the inputs that a material reads.
struct MorphData {
    DataTexture *offsets = nullptr;
    QByteArrayList defines;
    std::vector<Bounds> reach; ///< Of each target's position offsets.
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
    data.reach.resize(geometry.morphTargets.size());
    const size_t vertices = geometry.vertexCount();
    std::vector<glm::vec4> texels(geometry.morphTargets.size() * vertices * inputs.size(), glm::vec4(0));
    for (size_t slot = 0; slot < inputs.size(); ++slot) {
        const VertexInput &input = inputs[slot];
        data.defines << "MORPH_" + defineSuffix(input.name) + ' ' + QByteArray::number(slot);
        for (size_t target = 0; target < geometry.morphTargets.size(); ++target) {
            const DataView *offsets =
                findAttribute(geometry.morphTargets[target].attributes, input.semantic, input.set);
            for (size_t vertex = 0; offsets && vertex < vertices; ++vertex) {
                const glm::vec4 offset = offsets->at(vertex, glm::vec4(0));
                texels[(target * vertices + vertex) * inputs.size() + slot] = offset;
                if (input.semantic == Semantic::Position)
                    data.reach[target].add(glm::dvec3(offset));
            }
        }
    }
    data.offsets->setTexels(std::move(texels));
    return data;
}

/// Lets the nodes that share a mesh share its morph targets.
class MorphCache : public SharedState {
public:
    explicit MorphCache(RenderContext &context) : m_owner(context.owner()) {}
    void update(const Frame & /*frame*/) override {}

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
    explicit InstancedBatch(const BatchSource &source) : Batch(source), m_parameters(this) {
        std::vector<VertexInput> inputs = source.binding.inputs();
        QByteArrayList defines;
        if (!m_geometry.morphTargets.empty())
            defines = addMorphing(source.context.shared<MorphCache>().get(m_geometry, inputs));
        if (source.skinned)
            addSkinning(inputs);
        m_renderer = makeGeometryRenderer(m_geometry, inputs, source.buffers);
        if (!source.skinned) {
            addInstancing();
            defines << "INSTANCED";
        }
        DrawVariant variant = drawVariant(source, inputs);
        variant.defines += defines;
        Qt3DRender::QMaterial *material = source.material(variant, !m_joints && !m_morph);
        m_parameters.addTo(material);
        addComponent(m_renderer);
        addComponent(material);
    }

private:
    QByteArrayList addMorphing(const MorphData &morph) {
        if (morph.offsets) {
            m_morph = &morph;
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

    /// Returns the geometry's bounds under these weights.
    Bounds uploadWeights(const std::vector<float> &weights) {
        Bounds bounds = m_geometry.bounds;
        std::vector<glm::vec4> used;
        for (size_t target = 0; target < std::min(weights.size(), m_morph->reach.size()); ++target) {
            const double weight = weights[target];
            if (weight == 0)
                continue;
            used.emplace_back(target, weight, 0, 0);
            if (const Bounds &reach = m_morph->reach[target]; !reach.empty()) {
                bounds.min += glm::min(weight * reach.min, weight * reach.max);
                bounds.max += glm::max(weight * reach.min, weight * reach.max);
            }
        }
        m_parameters.set("morphCount", QVariant(int(used.size())));
        used.resize(m_morph->reach.size(), glm::vec4(0));
        m_weights->setTexels(std::move(used));
        return bounds;
    }

    Bounds upload(const BatchContent &content, const BatchContent &previous) override {
        const Bounds local = m_morph ? uploadWeights(content.morphWeights) : m_geometry.bounds;
        if (m_joints) {
            m_joints->setTexels(upperRows(content.joints));
        } else if (content.placements != previous.placements) {
            const std::vector<glm::vec4> rows = upperRows(content.placements);
            m_instances->setData(
                {reinterpret_cast<const char *>(rows.data()), qsizetype(rows.size() * sizeof(rows[0]))});
            m_renderer->view()->setInstanceCount(int(content.placements.size()));
        }
        // A skinned vertex is a blend of where its joints would put it, so it lies within these too.
        Bounds bounds;
        for (const glm::dmat4 &matrix : m_joints ? content.joints : content.placements)
            bounds.add(local.transformed(matrix));
        setDrawBounds(m_renderer, bounds);
        return bounds;
    }

    Parameters m_parameters;
    Qt3DRender::QGeometryRenderer *m_renderer = nullptr;
    Qt3DCore::QBuffer *m_instances = nullptr;
    DataTexture *m_joints = nullptr;
    DataTexture *m_weights = nullptr;
    const MorphData *m_morph = nullptr;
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
