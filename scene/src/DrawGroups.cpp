#include <Scene/DrawGroups.h>

#include <Scene/Vertices.h>

#include <algorithm>
#include <unordered_set>

namespace Vitrine {
namespace {

/// A change to one member sends its whole group's matrices to the device, so this bounds the cost of a change.
constexpr size_t maxMembers = 1024;
/// Merging copies a geometry for each node that uses it. Past this many vertices, a call of its own is cheaper.
constexpr size_t maxCopiedVertices = 8192;
constexpr size_t maxCopies = 16;

/// Any material may give each corner a vertex of its own, for flat normals.
size_t mostVertices(const Geometry &geometry, bool unwelds) {
    const bool mayUnweld = unwelds || !geometry.attribute(Semantic::Normal);
    return std::max(geometry.vertexCount(), mayUnweld ? 3 * geometry.triangleCount() : 0);
}

} // namespace

DrawGroups::DrawGroups(const Model &model, ModelBounds &bounds, Renderer renderer)
    : m_model(model), m_bounds(bounds), m_renderer(std::move(renderer)), m_slots(model.asset().nodes.size()) {}

DrawGroups::Update DrawGroups::update(const glm::dmat4 &toSpace) {
    const bool shifted = std::exchange(m_toSpace, toSpace) != toSpace;
    const Changes changes = m_model.changesSince(shifted ? 0 : m_revision);
    m_revision = m_model.revision();
    const Asset &asset = m_model.asset();

    Update update;
    std::vector<int> wanted = std::exchange(m_stale, {});
    for (const int material : wanted)
        drop(m_buckets[material], update);
    if (changes.choices) {
        sortIntoBuckets(update);
        for (const auto &[material, bucket] : m_buckets)
            wanted.push_back(material);
    }
    std::erase_if(wanted, [this](int material) {
        return std::ranges::none_of(m_buckets[material].members,
                                    [this](const DrawMember &member) { return m_model.isShown(member.node); });
    });

    for (const int node : changes.nodes) {
        for (const Slot &slot : m_slots[node])
            place(slot, update);
        if (changes.choices || asset.nodes[node].mesh < 0 || !m_model.isShown(node))
            continue;
        for (const Geometry &geometry : asset.meshes[asset.nodes[node].mesh].geometries)
            wanted.push_back(m_model.materialOf(node, geometry));
    }
    for (const int material : wanted) {
        Bucket &bucket = m_buckets[material];
        if (!bucket.groups.empty() || bucket.members.empty())
            continue;
        group(material, bucket);
        for (DrawGroup &made : bucket.groups) {
            made.layOut();
            for (size_t member = 0; member < made.members.size(); ++member)
                place(m_slots[made.members[member].node].emplace_back(Slot{&made, member}), update);
        }
    }

    std::ranges::sort(update.touched, {}, [](const DrawGroup *touched) {
        return std::tuple(touched->members.front().order, touched->members.front().instance, touched);
    });
    update.touched.erase(std::unique(update.touched.begin(), update.touched.end()), update.touched.end());
    return update;
}

void DrawGroups::place(const Slot &slot, Update &update) {
    slot.group->place(slot.member, m_model, m_bounds, m_toSpace);
    if (update.touched.empty() || update.touched.back() != slot.group)
        update.touched.push_back(slot.group);
}

void DrawGroups::sortIntoBuckets(Update &update) {
    const Asset &asset = m_model.asset();
    std::map<int, std::vector<DrawMember>> members;
    std::unordered_set<const Geometry *> geometries;
    int order = 0;
    for (const int index : m_model.sceneNodes()) {
        const Node &node = asset.nodes[index];
        if (node.mesh < 0 || (node.shape >= 0 && m_renderer.tracesShapes))
            continue;
        for (const Geometry &geometry : asset.meshes[node.mesh].geometries) {
            if (geometry.elementCount() == 0 || !geometry.attribute(Semantic::Position) ||
                m_model.pose().hides(index, asset.meshes[node.mesh], geometry))
                continue;
            const int material = m_model.materialOf(index, geometry);
            const size_t instances = isSkinned(node, geometry) ? 1 : std::max(node.instances.size(), size_t(1));
            const size_t copies = std::max(m_model.pose().overrideOf(index).copies.size(), size_t(1));
            members[material].push_back({index, &geometry, -1, order++, int(instances * copies)});
            m_buckets.try_emplace(material);
            if (geometries.size() < manyGeometries)
                geometries.insert(&geometry);
        }
    }
    m_merges = m_renderer.merges && geometries.size() == manyGeometries;
    for (auto &[material, bucket] : m_buckets) {
        if (bucket.members == members[material])
            continue;
        drop(bucket, update);
        bucket.members = std::move(members[material]);
    }
}

void DrawGroups::drop(Bucket &bucket, Update &update) {
    for (const DrawMember &member : bucket.members) {
        std::erase_if(m_slots[member.node], [&](const Slot &slot) {
            return !bucket.groups.empty() && slot.group->material == bucket.groups.front().material;
        });
    }
    m_sortedGroups -= std::exchange(bucket.sortedGroups, 0);
    update.dropped.splice(update.dropped.end(), bucket.groups);
}

void DrawGroups::group(int material, Bucket &bucket) {
    const Needs needs = m_renderer.needsOf(material);
    std::vector<DrawMember> shared;
    for (const DrawMember &member : bucket.members) {
        const Node &node = m_model.asset().nodes[member.node];
        const bool skinned = isSkinned(node, *member.geometry);
        const bool deforms = skinned || !member.geometry->morphTargets.empty();
        const bool baked = needs.ownMatrix || (deforms && !m_renderer.canDeform(*member.geometry));
        const size_t placements = member.placements;
        const bool sorted = !baked && needs.sorted && m_sortedGroups + placements <= maxSorted;
        m_leftUnsorted |= needs.sorted && !baked && !sorted;
        const auto addAlone = [&](int instance) {
            bucket.groups.push_back({baked ? DrawGroup::Kind::Baked : DrawGroup::Kind::Instanced,
                                     material,
                                     m_model.layersOf(member.node),
                                     {{member.node, member.geometry, instance, member.order, member.placements}}});
        };
        if (baked || sorted || skinned) {
            for (size_t instance = 0; instance < placements; ++instance)
                addAlone(int(instance));
            m_sortedGroups += sorted ? placements : 0;
            bucket.sortedGroups += sorted ? placements : 0;
        } else if (deforms) {
            addAlone(-1);
        } else {
            shared.push_back(member);
        }
    }
    groupShared(material, shared, bucket);
}

void DrawGroups::groupShared(int material, const std::vector<DrawMember> &members, Bucket &bucket) const {
    std::unordered_map<const Geometry *, size_t> uses;
    for (const DrawMember &member : members)
        uses[member.geometry] += member.placements == 1 ? 1 : maxCopies + 1;

    const bool unwelds = m_renderer.needsOf(material).unwelds;
    struct OpenGroup {
        DrawGroup *group = nullptr;
        size_t vertices = 0;
    };
    // By the geometry to instance or else the key to merge by, the layers, and whether the nodes are mirrored now.
    std::map<std::tuple<const Geometry *, QByteArray, std::vector<int>, bool>, OpenGroup> open;
    for (const DrawMember &member : members) {
        const size_t copies = uses[member.geometry];
        const size_t vertices = mostVertices(*member.geometry, unwelds);
        const bool isSmall =
            m_merges && uses.size() > 1 && copies <= maxCopies && copies * vertices <= maxCopiedVertices;
        const QByteArray key = isSmall ? mergeKey(*member.geometry) : QByteArray();
        const bool merged = !key.isEmpty();
        const std::vector<int> layers = m_model.layersOf(member.node);

        OpenGroup &last =
            open[{merged ? nullptr : member.geometry, key, layers, merged && mirrors(m_model.matrix(member.node))}];
        if (!last.group || last.group->members.size() == maxMembers ||
            (merged && last.vertices + vertices > MergedGeometry::maxVertices)) {
            last = {&bucket.groups.emplace_back(
                DrawGroup{merged ? DrawGroup::Kind::Merged : DrawGroup::Kind::Instanced, material, layers})};
        }
        last.group->members.push_back(member);
        last.vertices += vertices;
    }
}

} // namespace Vitrine
