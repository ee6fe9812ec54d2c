#include "Conform.h"

#include <Vitrine/Pose.h>

#include <numbers>
#include <set>

namespace Vitrine::Export {
namespace {

int addNode(Asset &asset, Node node) {
    asset.nodes.push_back(std::move(node));
    return int(asset.nodes.size()) - 1;
}

/// A rotation V for which the columns of `matrix` · V are at right angles, by one-sided Jacobi sweeps.
glm::dmat3 straighteningTurn(glm::dmat3 matrix) {
    constexpr int sweeps = 12;
    glm::dmat3 turn(1);
    for (int step = 0; step < 3 * sweeps; ++step) {
        const int a = step % 3;
        const int b = (step + 1) % 3;
        const double overlap = 2 * glm::dot(matrix[a], matrix[b]);
        const double excess = glm::dot(matrix[a], matrix[a]) - glm::dot(matrix[b], matrix[b]);
        const double angle = overlap == 0 ? 0 : std::atan(overlap / excess) / 2;
        glm::dmat3 plane(1);
        plane[a][a] = plane[b][b] = std::cos(angle);
        plane[a][b] = std::sin(angle);
        plane[b][a] = -plane[a][b];
        matrix *= plane;
        turn *= plane;
    }
    return turn;
}

/// glTF allows no shear in one node, but any matrix is a rotation below a scaled parent.
void splitShears(Asset &asset, Output &output) {
    std::set<int> animated;
    for (const Animation &animation : asset.animations) {
        for (const Channel &channel : animation.channels) {
            const auto *target = std::get_if<NodeTarget>(&channel.target);
            if (target && target->property < NodeTarget::Property::MorphWeights)
                animated.insert(target->node);
        }
    }
    const std::vector<int> parents = asset.parents();
    for (int index = 0; index < int(parents.size()); ++index) {
        const std::optional<glm::dmat4> matrix = std::exchange(asset.nodes[index].transform.sheared, std::nullopt);
        if (!matrix)
            continue;
        if (animated.contains(index)) {
            output.warn("the shear of an animated node is not kept");
            continue;
        }
        const glm::dmat3 turn = straighteningTurn(*matrix);
        asset.nodes[index].transform = {.rotation = glm::quat_cast(glm::transpose(turn))};
        const int above = addNode(asset, {{}, Transform::fromMatrix(*matrix * glm::dmat4(turn)), {index}});
        if (parents[index] >= 0)
            std::ranges::replace(asset.nodes[parents[index]].children, index, above);
        for (NodeSet &scene : asset.scenes)
            std::ranges::replace(scene.roots, index, above);
    }
}

/// A node with a skin may hold only geometries with joints, so the others go to a child.
void separateUnskinned(Asset &asset, int index) {
    Node &node = asset.nodes[index];
    const auto skinned = [&](const Geometry &geometry) { return isSkinned(node, geometry); };
    if (node.mesh < 0 || std::ranges::none_of(asset.meshes[node.mesh].geometries, skinned)) {
        node.skin = -1;
        return;
    }
    if (std::ranges::all_of(asset.meshes[node.mesh].geometries, skinned))
        return;
    Mesh withJoints = asset.meshes[node.mesh];
    Mesh without = withJoints;
    std::erase_if(withJoints.geometries, std::not_fn(skinned));
    std::erase_if(without.geometries, skinned);
    node.mesh = int(asset.meshes.size());
    asset.meshes.insert(asset.meshes.end(), {withJoints, without});
    const int child =
        addNode(asset, {.mesh = node.mesh + 1, .morphWeights = node.morphWeights, .instances = node.instances});
    asset.nodes[index].children.push_back(child);
    for (Animation &animation : asset.animations) {
        for (size_t i = animation.channels.size(); i-- > 0;) {
            const auto *target = std::get_if<NodeTarget>(&animation.channels[i].target);
            if (target && target->node == index &&
                (target->property == NodeTarget::Property::MorphWeights ||
                 target->property == NodeTarget::Property::MorphWeight)) {
                animation.channels.push_back(Channel(animation.channels[i]));
                std::get<NodeTarget>(animation.channels.back().target).node = child;
            }
        }
    }
}

/// A skin must name each joint once, and its joints must have one root.
void conformSkins(Asset &asset) {
    for (Skin &skin : asset.skins) {
        std::set<int> seen;
        for (int &joint : skin.joints) {
            if (seen.insert(joint).second)
                continue;
            const int twin = addNode(asset, {});
            asset.nodes[std::exchange(joint, twin)].children.push_back(twin);
        }
        for (glm::mat4 &matrix : skin.inverseBindMatrices)
            matrix = glm::mat4(glm::mat4x3(matrix));
    }
    const std::vector<int> parents = asset.parents();
    std::vector<int> roots(parents.size());
    for (const int node : asset.nodesOfScene(-1))
        roots[node] = parents[node] < 0 ? node : roots[parents[node]];
    std::set<int> strays;
    for (const Skin &skin : asset.skins) {
        std::set<int> own;
        for (const int joint : skin.joints)
            own.insert(roots[joint]);
        if (own.size() > 1)
            strays.merge(own);
    }
    if (strays.empty())
        return;
    const int common = addNode(asset, {.name = "Skeleton", .children = {strays.begin(), strays.end()}});
    for (NodeSet &scene : asset.scenes) {
        if (std::erase_if(scene.roots, [&](int root) { return strays.contains(root); }) > 0)
            scene.roots.push_back(common);
    }
}

/// glTF needs the planes that the viewer otherwise fits to the scene.
void conformCameras(Asset &asset) {
    if (asset.cameras.empty())
        return;
    const Pose pose(asset);
    const WorldState world(asset, pose);
    Bounds bounds = sceneBounds(asset, pose, world);
    for (size_t node = 0; node < asset.nodes.size(); ++node) {
        if (asset.nodes[node].camera >= 0)
            bounds.add(glm::dvec3(world.matrices[node][3]));
    }
    const double size = bounds.radius() > 0 ? 2 * bounds.radius() : 1;
    for (Camera &camera : asset.cameras) {
        if (camera.nearPlane <= 0)
            camera.nearPlane = camera.orthographic ? 0 : size / 1000;
        if (camera.farPlane <= camera.nearPlane)
            camera.farPlane = camera.orthographic ? camera.nearPlane + 2 * size : 0;
    }
}

void conformLight(Light &light, Output &output) {
    if (const float peak = std::max({light.color.r, light.color.g, light.color.b}); peak > 1) {
        light.color /= peak;
        light.intensity *= peak;
    }
    if (light.intensity < 0)
        output.warn("glTF has no lights that darken, so they are switched off");
    light.color = glm::max(light.color, 0.0F);
    light.intensity = std::max(light.intensity, 0.0F);
    light.outerConeAngle = std::clamp(light.outerConeAngle, 1e-4F, std::nextafter(std::numbers::pi_v<float> / 2, 0.0F));
    light.innerConeAngle = std::clamp(light.innerConeAngle, 0.0F, std::nextafter(light.outerConeAngle, 0.0F));
}

} // namespace

void conformNodes(Asset &asset, Output &output) {
    if (asset.scenes.empty() && !asset.nodes.empty()) {
        const std::vector<int> parents = asset.parents();
        std::vector<int> roots = asset.nodesOfScene(-1);
        std::erase_if(roots, [&](int node) { return parents[node] >= 0; });
        asset.scenes.push_back({{}, roots});
    }
    splitShears(asset, output);
    for (int node = 0; node < int(asset.nodes.size()); ++node)
        separateUnskinned(asset, node);
    conformSkins(asset);
    conformCameras(asset);
    for (Light &light : asset.lights)
        conformLight(light, output);
}

} // namespace Vitrine::Export
