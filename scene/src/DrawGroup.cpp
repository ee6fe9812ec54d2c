#include <Scene/DrawGroup.h>

namespace Vitrine {

void DrawGroup::layOut(const Asset &asset) {
    size_t count = 0;
    for (const DrawMember &member : members) {
        firstPlacements.push_back(count);
        const Node &node = asset.nodes[member.node];
        const bool isOne = member.instance >= 0 || node.instances.empty() || isSkinned(node, *member.geometry);
        count += isOne ? 1 : node.instances.size();
    }
    rows.resize(count);
    sides.assign(count, Side::Hidden);
    sideCounts = {0, 0, count};
    bounds = BoundsTree(members.size());
}

void DrawGroup::place(size_t member, const Model &model, ModelBounds &modelBounds, const glm::dmat4 &toSpace) {
    const auto &[index, geometry, instance, order] = members[member];
    const Node &node = model.asset().nodes[index];
    const size_t first = firstPlacements[member];
    const size_t end = member + 1 < members.size() ? firstPlacements[member + 1] : rows.size();
    const auto setSide = [this](size_t at, Side side) {
        --sideCounts[size_t(std::exchange(sides[at], side))];
        ++sideCounts[size_t(side)];
    };

    Bounds box;
    if (!model.isShown(index)) {
        for (size_t at = first; at < end; ++at)
            setSide(at, Side::Hidden);
    } else if (const Bounds own = modelBounds.morphed(index, *geometry); isSkinned(node, *geometry)) {
        joints = model.jointMatrices(index);
        for (glm::dmat4 &joint : joints)
            joint = toSpace * joint;
        setSide(first, !joints.empty() && mirrors(joints.front()) ? Side::Mirrored : Side::Plain);
        box = ModelBounds::under(own, joints);
    } else {
        const glm::dmat4 ofNode = toSpace * model.matrix(index);
        for (size_t at = first; at < end; ++at) {
            placement = node.instances.empty()
                            ? ofNode
                            : ofNode * glm::dmat4(node.instances[instance >= 0 ? instance : at - first]);
            rows[at] = upperRows(placement);
            setSide(at, mirrors(placement) ? Side::Mirrored : Side::Plain);
            box.add(own.transformed(placement));
        }
    }
    bounds.set(member, box);
    if (!geometry->morphTargets.empty())
        morphWeights = model.pose().nodes[index].morphWeights;
}

} // namespace Vitrine
