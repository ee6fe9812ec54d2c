#include <Importers/DrawnContent.h>

namespace Vitrine {

Diagnostics checkDrawnContent(const Asset &asset, const Pose &pose) {
    const auto hasContent = [](const Mesh &mesh) {
        return std::ranges::any_of(mesh.geometries, [](const Geometry &geometry) {
            return geometry.attribute(Semantic::Position) &&
                   (geometry.topology < Topology::Triangles ? geometry.elementCount() : geometry.triangleCount()) > 0;
        });
    };
    const auto draws = [&](int index) {
        const Node &node = asset.nodes[index];
        return node.shape >= 0 || (node.mesh >= 0 && hasContent(asset.meshes[node.mesh]));
    };
    const bool hidesNone = std::ranges::all_of(pose.nodes, &Pose::NodeState::visible);
    const bool sceneDraws = std::ranges::any_of(asset.nodesOfScene(pose.scene), draws);
    if (asset.sky || (sceneDraws && (hidesNone || std::ranges::any_of(WorldState(asset, pose).shownNodes, draws))))
        return {};

    const char *reason = "the file has no mesh with anything in it";
    if (sceneDraws)
        reason = "every node with a mesh is hidden";
    else if (std::ranges::any_of(asset.nodesOfScene(-1), draws))
        reason = "no node with a mesh is in the scene";
    else if (std::ranges::any_of(asset.meshes, hasContent))
        reason = "no mesh is on a node";
    return {{Severity::Warning, {asset.path}, QString("there is nothing to draw: %1").arg(reason)}};
}

} // namespace Vitrine
