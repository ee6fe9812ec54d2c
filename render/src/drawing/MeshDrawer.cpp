#include "MeshDrawer.h"

#include "materials/debug/Section.h"

namespace Vitrine {
namespace {

/// Qt3D's cost grows with the square of its entities, so past this many, transparent nodes share batches unsorted.
constexpr size_t maxSortedBatches = 4000;

bool mirrors(const glm::dmat4 &matrix) {
    return glm::determinant(glm::dmat3(matrix)) < 0;
}

} // namespace

MeshDrawer::MeshDrawer(RenderContext &context, Qt3DCore::QEntity *parent)
    : m_context(context), m_parent(parent), m_buffers(parent) {}

MeshDrawer::~MeshDrawer() {
    for (const auto &[key, batch] : m_batches)
        delete batch;
}

void MeshDrawer::dropBatches() {
    for (const auto &[key, batch] : std::exchange(m_batches, {}))
        delete batch;
    for (auto &[index, entry] : m_materials) {
        for (const auto &[key, material] : std::exchange(entry.shared, {}))
            delete material;
    }
}

MeshDrawer::BoundMaterial &MeshDrawer::bound(const Pose &pose, int material) {
    BoundMaterial &entry = m_materials[material];
    if (!entry.binding) {
        if (material >= 0)
            entry.material = pose.materials[material];
        entry.owner = std::make_unique<Qt3DCore::QNode>();
        entry.binding = bindMaterial({m_context, entry.material, material, entry.owner.get()});
        entry.owner->setParent(m_parent);
    }
    return entry;
}

void MeshDrawer::updateMaterials(const Pose &pose) {
    for (auto entry = m_materials.lower_bound(0); entry != m_materials.end();) {
        const int index = entry->first;
        if (entry->second.material == pose.materials[index]) {
            ++entry;
        } else if (entry->second.binding->update(pose.materials[index])) {
            (entry++)->second.material = pose.materials[index];
        } else {
            std::erase_if(m_batches, [&](const auto &batch) {
                if (batch.first.material == index)
                    delete batch.second;
                return batch.first.material == index;
            });
            entry = m_materials.erase(entry);
        }
    }
}

std::map<MeshDrawer::Key, MeshDrawer::Draw> MeshDrawer::group(const Frame &frame) {
    std::map<Key, Draw> draws;
    size_t sortedBatches = 0;
    for (const int index : frame.world.shownNodes) {
        const Node &node = frame.asset.nodes[index];
        if (node.mesh < 0 || (node.shape >= 0 && m_context.options.view == Look::Shaded))
            continue;
        const std::vector<glm::dmat4> placements = frame.world.placements(frame.asset, index);
        const std::vector<Geometry> &geometries = frame.asset.meshes[node.mesh].geometries;
        for (size_t part = 0; part < geometries.size(); ++part) {
            const Geometry &geometry = geometries[part];
            if (geometry.elementCount() == 0 || !geometry.attribute(Semantic::Position))
                continue;
            const int material = frame.pose.materialOf(geometry);
            const MaterialBinding &shading = binding(frame.pose, material);
            const bool skinned = isSkinned(node, geometry);
            const bool deforms = skinned || !geometry.morphTargets.empty();
            const bool baked = shading.needsOwnEntity() || (deforms && !deformsOnDevice(geometry));

            for (size_t instance = 0; instance < (skinned ? 1 : placements.size()); ++instance) {
                const bool alone = baked || (shading.isSorted() && sortedBatches++ < maxSortedBatches);
                BatchContent content;
                if (skinned) {
                    content.joints = frame.world.jointMatrices(frame.asset.skins[node.skin]);
                    for (glm::dmat4 &joint : content.joints)
                        joint = frame.toEntity * joint;
                }
                const bool mirrored = mirrors(content.joints.empty() ? placements[instance] : content.joints.front());
                const Key key{node.mesh,
                              int(part),
                              material,
                              mirrored,
                              alone || deforms ? index : -1,
                              alone ? int(instance) : -1};
                Draw &draw = draws.try_emplace(key, Draw{std::move(content), int(draws.size())}).first->second;
                if (deforms)
                    draw.content.morphWeights = frame.pose.nodes[index].morphWeights;
                draw.content.placements.push_back(skinned ? glm::dmat4(1) : frame.toEntity * placements[instance]);
            }
        }
    }
    return draws;
}

Batch *MeshDrawer::makeBatch(const Frame &frame, const Key &key, const Draw &draw) {
    BoundMaterial &entry = bound(frame.pose, key.material);
    const auto material = [&entry](const DrawVariant &variant, bool shared) {
        if (!shared)
            return entry.binding->createMaterial(variant);
        Qt3DRender::QMaterial *&made = entry.shared[variant.key()];
        if (!made) {
            made = entry.binding->createMaterial(variant);
            made->setParent(entry.owner.get());
        }
        return made;
    };
    const Geometry &geometry = entry.binding->completed(frame.asset.meshes[key.mesh].geometries[key.geometry]);
    const BatchSource source{
        geometry,  *entry.binding, m_context, m_buffers, material, key.mirrored, !draw.content.joints.empty(),
        draw.order};
    const bool baked = entry.binding->needsOwnEntity() || (key.instance >= 0 && !deformsOnDevice(geometry));
    Batch *batch = baked ? makeBakedBatch(source) : makeInstancedBatch(source);
    if (m_context.options.section)
        prepareForSection(*batch);
    return batch;
}

void MeshDrawer::update(const Frame &frame) {
    updateMaterials(frame.pose);
    std::map<Key, Draw> draws = group(frame);
    for (const auto &[key, batch] : m_batches) {
        if (!draws.contains(key))
            batch->setEnabled(false);
    }
    m_bounds = {};
    for (auto &[key, draw] : draws) {
        Batch *&batch = m_batches[key];
        if (!batch)
            batch = makeBatch(frame, key, draw);
        batch->show(std::move(draw.content));
        if (!batch->parent())
            batch->setParent(m_parent);
        m_bounds.add(batch->bounds());
    }
}

} // namespace Vitrine
