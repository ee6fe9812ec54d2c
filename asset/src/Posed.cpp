#include <Asset/Posed.h>

namespace Vitrine {

std::vector<PosedGeometry> posedGeometries(const Asset &asset, const Pose &pose, const WorldState &world, int node,
                                           int only) {
    const Node &part = asset.nodes[node];
    std::vector<PosedGeometry> posed;
    for (int index = 0; part.mesh >= 0 && index < std::ssize(asset.meshes[part.mesh].geometries); ++index) {
        const Geometry &stored = asset.meshes[part.mesh].geometries[index];
        if ((only >= 0 && index != only) || !stored.attribute(Semantic::Position) ||
            pose.hides(node, asset.meshes[part.mesh], stored))
            continue;
        const bool skinned = isSkinned(part, stored);
        posed.push_back({index, &stored, skinned ? std::vector{glm::dmat4(1)} : world.placements(asset, node)});
        if (skinned || !stored.morphTargets.empty()) {
            posed.back().moved = std::make_unique<Geometry>(
                deformed(stored, pose.nodes[node].morphWeights,
                         skinned ? world.jointMatrices(asset.skins[part.skin]) : std::vector<glm::dmat4>()));
        }
    }
    return posed;
}

} // namespace Vitrine
