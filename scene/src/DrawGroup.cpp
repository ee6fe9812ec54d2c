#include <Scene/DrawGroup.h>

namespace Vitrine {

void DrawGroup::layOut() {
    size_t count = 0;
    for (const DrawMember &member : members) {
        firstPlacements.push_back(count);
        count += member.instance >= 0 ? 1 : member.placements;
    }
    rows.resize(count);
    sides.assign(count, Side::Hidden);
    sideCounts = {0, 0, count};
    bounds = BoundsTree(members.size());
}

void DrawGroup::place(size_t member, const Model &model, ModelBounds &modelBounds, const glm::dmat4 &toSpace) {
    const auto &[index, geometry, instance, order, placements] = members[member];
    const Node &node = model.asset().nodes[index];
    const size_t first = firstPlacements[member];
    const size_t end = member + 1 < members.size() ? firstPlacements[member + 1] : rows.size();
    const auto setSide = [this](size_t at, Side side) {
        --sideCounts[size_t(std::exchange(sides[at], side))];
        ++sideCounts[size_t(side)];
    };

    const std::vector<glm::mat4> &copies = model.pose().overrideOf(index).copies;
    const auto toSpaceOf = [&](size_t copy) { return copies.empty() ? toSpace : toSpace * glm::dmat4(copies[copy]); };

    Bounds box;
    if (!model.isShown(index)) {
        for (size_t at = first; at < end; ++at)
            setSide(at, Side::Hidden);
    } else if (const Bounds own = modelBounds.morphed(index, *geometry); isSkinned(node, *geometry)) {
        const glm::dmat4 outer = toSpaceOf(std::max(instance, 0));
        joints = model.jointMatrices(index);
        for (glm::dmat4 &joint : joints)
            joint = outer * joint;
        // The node's matrix moves no vertex, but glTF takes the winding from it all the same.
        setSide(first, mirrors(outer * model.matrix(index)) ? Side::Mirrored : Side::Plain);
        box = ModelBounds::under(own, joints);
    } else {
        const size_t instances = std::max(node.instances.size(), size_t(1));
        for (size_t at = first; at < end; ++at) {
            const size_t number = instance >= 0 ? instance : at - first;
            placement = toSpaceOf(number / instances) * model.matrix(index);
            if (!node.instances.empty())
                placement *= glm::dmat4(node.instances[number % instances]);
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
