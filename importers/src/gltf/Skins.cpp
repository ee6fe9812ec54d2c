#include "Readers.h"

#include <glm/gtc/type_ptr.hpp>

namespace Vitrine::Gltf {
namespace {

Skin readSkin(const Field &object, Accessors &accessors, size_t nodeCount) {
    Skin skin{object["name"].string()};
    for (const Field &joint : object.required("joints").elements())
        skin.joints.push_back(joint.index(nodeCount, "node"));
    if (skin.joints.empty())
        object["joints"].fail("a skin needs at least one joint");
    skin.inverseBindMatrices.assign(skin.joints.size(), glm::mat4(1));
    if (const Field reference = object["inverseBindMatrices"]) {
        const std::vector<float> numbers = accessors.floats(reference, "MAT4");
        if (numbers.size() / 16 < skin.joints.size())
            reference.fail(
                QString("there are %1 matrices for %2 joints").arg(numbers.size() / 16).arg(skin.joints.size()));
        for (size_t i = 0; i < skin.joints.size(); ++i)
            skin.inverseBindMatrices[i] = glm::make_mat4(&numbers[16 * i]);
    }
    return skin;
}

/// Exporters leave any number in a slot that has no weight, so only a joint with a weight must exist.
void checkJoints(DataView &joints, const DataView &weights, size_t jointCount, const Field &skin) {
    std::vector<float> repaired;
    for (size_t vertex = 0; vertex < joints.count; ++vertex) {
        const glm::vec4 numbers = joints.at(vertex);
        for (int slot = 0; slot < 4; ++slot) {
            if (numbers[slot] >= 0 && numbers[slot] < float(jointCount))
                continue;
            if (weights.at(vertex)[slot] != 0)
                skin.fail(QString("vertex %1 of the mesh uses joint %2, but this skin has %3 joints")
                              .arg(vertex)
                              .arg(numbers[slot])
                              .arg(jointCount));
            if (repaired.empty())
                repaired = joints.toFloats();
            repaired[4 * vertex + slot] = 0;
        }
    }
    if (!repaired.empty())
        joints = DataView::fromFloats(std::move(repaired), 4);
}

} // namespace

void readSkins(Document &document, Accessors &accessors, Asset &asset) {
    for (const Field &object : document.root()["skins"].elements())
        asset.skins.push_back(readSkin(object, accessors, asset.nodes.size()));

    // A mesh that fits the smallest of its skins fits them all.
    const auto jointCount = [&](size_t node) { return asset.skins[asset.nodes[node].skin].joints.size(); };
    std::map<int, size_t> strictestNodes;
    for (size_t index = 0; index < asset.nodes.size(); ++index) {
        const Node &node = asset.nodes[index];
        if (node.skin < 0 || node.mesh < 0)
            continue;
        size_t &strictest = strictestNodes.try_emplace(node.mesh, index).first->second;
        if (jointCount(index) < jointCount(strictest))
            strictest = index;
    }
    for (const auto &[mesh, node] : strictestNodes) {
        document.context().checkpoint(0.9);
        for (Geometry &geometry : asset.meshes[mesh].geometries) {
            for (VertexAttribute &attribute : geometry.attributes) {
                if (attribute.semantic == Semantic::BoneIndex)
                    checkJoints(attribute.data, *geometry.attribute(Semantic::BoneWeight, attribute.set),
                                jointCount(node), document.root()["nodes"].element(node)["skin"]);
            }
        }
    }
}

} // namespace Vitrine::Gltf
