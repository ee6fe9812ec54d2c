#include <Vitrine/Skeleton.h>

#include <Vitrine/Pose.h>

#include <algorithm>

namespace Vitrine {
namespace {

constexpr int maxBonesPerVertex = 4;

std::vector<VertexSemantic> naturalSemantic(const Geometry &geometry) {
    using enum Semantic;
    std::vector<VertexSemantic> semantic{{Position, 3}};
    for (const Semantic type : {Normal, Color, TexCoord, Tangent, Bitangent}) {
        for (int set = 0; const DataView *view = geometry.attribute(type, set); ++set)
            semantic.push_back({type, type == Color ? 4 : type == TexCoord ? std::clamp(view->components, 2, 3) : 3});
    }
    semantic.push_back({BoneWeight, maxBonesPerVertex});
    semantic.push_back({BoneIndex, maxBonesPerVertex});
    return semantic;
}

/// Gives the geometry one set of bones: its strongest joints as `bones` numbers them, or with `rigid`, the first alone.
void assignBones(Geometry &geometry, const std::vector<int> &bones, bool rigid) {
    std::vector<glm::vec4> indices(geometry.vertexCount(), glm::vec4(bones.front(), 0, 0, 0));
    std::vector<glm::vec4> weights(indices.size(), glm::vec4(1, 0, 0, 0));
    if (!rigid) {
        const std::vector<float> strongest = toInterleaved(geometry, {{Semantic::BoneIndex, maxBonesPerVertex},
                                                                      {Semantic::BoneWeight, maxBonesPerVertex}})
                                                 .vertices;
        for (size_t vertex = 0; vertex < indices.size(); ++vertex) {
            const float *numbers = &strongest[vertex * 2 * maxBonesPerVertex];
            glm::vec4 index(0);
            glm::vec4 weight(0);
            for (int i = 0; i < maxBonesPerVertex; ++i) {
                if (numbers[maxBonesPerVertex + i] > 0 && numbers[i] >= 0 && numbers[i] < float(bones.size())) {
                    index[i] = float(bones[size_t(numbers[i])]);
                    weight[i] = numbers[maxBonesPerVertex + i];
                }
            }
            if (const float sum = glm::dot(weight, glm::vec4(1)); sum > 0) {
                indices[vertex] = index;
                weights[vertex] = weight / sum;
            }
        }
    }
    std::erase_if(geometry.attributes, [](const VertexAttribute &attribute) {
        return attribute.semantic == Semantic::BoneIndex || attribute.semantic == Semantic::BoneWeight;
    });
    geometry.setAttribute(Semantic::BoneIndex, 0, DataView::fromFloats(std::move(indices)));
    geometry.setAttribute(Semantic::BoneWeight, 0, DataView::fromFloats(std::move(weights)));
}

/// A renderer cannot tell that one bone of a skin mirrors, so such a copy has its triangles turned over.
void turnOver(Geometry &geometry) {
    std::vector<uint32_t> indices;
    for (size_t i = 0; i < geometry.triangleCount(); ++i) {
        const glm::uvec3 corners = geometry.triangle(i);
        indices.insert(indices.end(), {corners.x, corners.z, corners.y});
    }
    if (indices.empty())
        return;
    geometry.topology = Topology::Triangles;
    geometry.indices = DataView::fromIndices(std::move(indices));
}

Geometry interleaved(const Geometry &source, const std::vector<VertexSemantic> &semantic) {
    Geometry geometry = toGeometry(toInterleaved(source, semantic.empty() ? naturalSemantic(source) : semantic));
    geometry.variantMaterials = source.variantMaterials;
    geometry.morphTargets = source.morphTargets;
    for (MorphTarget &target : geometry.morphTargets) {
        std::erase_if(target.attributes, [&](const VertexAttribute &offsets) {
            return !geometry.attribute(offsets.semantic, offsets.set);
        });
    }
    return geometry;
}

/// Hands out one node for each pair of a node and an offset matrix.
class BoneTable {
public:
    explicit BoneTable(std::vector<Node> &nodes) : m_nodes(nodes) {}

    int claim(int node, const glm::mat4 &offset) {
        std::vector<int> &standIns = m_standIns[node];
        for (const int standIn : standIns) {
            if (m_offsets.at(standIn) == offset)
                return standIn;
        }
        standIns.push_back(standIns.empty() ? node : addChild(node, glm::mat4(1)));
        m_offsets.emplace(standIns.back(), offset);
        return standIns.back();
    }

    int addChild(int parent, const glm::mat4 &local) {
        const int child = int(m_nodes.size());
        m_nodes[parent].children.push_back(child);
        m_nodes.push_back({m_nodes[parent].name + '#' + QString::number(child), Transform::fromMatrix(local)});
        return child;
    }

    [[nodiscard]] glm::mat4 offsetOf(int node) const {
        const auto found = m_offsets.find(node);
        return found == m_offsets.end() ? glm::mat4(1) : found->second;
    }

private:
    std::vector<Node> &m_nodes;
    std::map<int, std::vector<int>> m_standIns;
    std::map<int, glm::mat4> m_offsets;
};

/// The nodes that move one node's mesh.
struct Binding {
    int node = 0;
    std::vector<int> joints;
    std::vector<int> placements; ///< Of the geometries that are not skinned.
};

std::vector<Binding> claimBones(Asset &asset, BoneTable &table) {
    std::vector<std::vector<int>> jointsOfSkins;
    for (const Skin &skin : asset.skins) {
        std::vector<int> &joints = jointsOfSkins.emplace_back();
        for (size_t joint = 0; joint < skin.joints.size(); ++joint)
            joints.push_back(table.claim(skin.joints[joint], skin.inverseBindMatrices[joint]));
    }
    std::vector<Binding> bindings;
    for (const int index : asset.nodesOfScene(-1)) {
        const Node node = asset.nodes[index];
        if (node.mesh < 0)
            continue;
        Binding &binding = bindings.emplace_back(Binding{index});
        if (node.skin >= 0)
            binding.joints = jointsOfSkins[node.skin];
        const auto skinned = [&](const Geometry &geometry) { return isSkinned(node, geometry); };
        if (!binding.joints.empty() && std::ranges::all_of(asset.meshes[node.mesh].geometries, skinned))
            continue;
        for (const glm::mat4 &instance : node.instances)
            binding.placements.push_back(table.addChild(index, instance));
        if (node.instances.empty())
            binding.placements.push_back(table.claim(index, glm::mat4(1)));
    }
    return bindings;
}

} // namespace

Asset bindToSkeleton(Asset asset, std::vector<VertexSemantic> requiredSemantic) {
    if (vertexSize(requiredSemantic) > 0) {
        for (const Semantic type : {Semantic::BoneIndex, Semantic::BoneWeight}) {
            if (std::ranges::count(requiredSemantic, type, &VertexSemantic::type) == 0)
                requiredSemantic.push_back({type, 1});
        }
    }
    BoneTable table(asset.nodes);
    std::vector<Binding> bindings = claimBones(asset, table);
    const WorldState rest(asset, Pose(asset));

    Skin skin{"skeleton", asset.nodesOfScene(-1)};
    std::vector<int> boneOf(asset.nodes.size());
    for (const int node : skin.joints) {
        boneOf[node] = int(skin.inverseBindMatrices.size());
        skin.inverseBindMatrices.push_back(table.offsetOf(node));
    }

    std::vector<Mesh> meshes;
    for (Binding &binding : bindings) {
        Node &node = asset.nodes[binding.node];
        const Mesh &source = asset.meshes[node.mesh];
        Mesh mesh{source.name, {}, source.morphWeights};
        for (int &joint : binding.joints)
            joint = boneOf[joint];
        for (const Geometry &geometry : source.geometries) {
            const bool skinned = isSkinned(node, geometry) && !binding.joints.empty();
            for (size_t i = 0; i < (skinned ? 1 : binding.placements.size()); ++i) {
                Geometry copy = geometry;
                assignBones(copy, skinned ? binding.joints : std::vector{boneOf[binding.placements[i]]}, !skinned);
                if (!skinned && glm::determinant(rest.matrices[binding.placements[i]]) < 0)
                    turnOver(copy);
                mesh.geometries.push_back(interleaved(copy, requiredSemantic));
            }
        }
        node.mesh = int(meshes.size());
        node.instances.clear();
        meshes.push_back(std::move(mesh));
    }
    for (Node &node : asset.nodes)
        node.skin = node.mesh < 0 ? -1 : 0;
    asset.meshes = std::move(meshes);
    asset.skins.clear();
    if (!skin.joints.empty())
        asset.skins.push_back(std::move(skin));
    return asset;
}

} // namespace Vitrine
