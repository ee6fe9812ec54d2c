#include "Vertices.h"

#include <Asset/Welding.h>

#include <Asset/Triangulation.h>

#include <assimp/postprocess.h>

namespace Vitrine {
namespace {

/// Stands in a shared skin for whichever node shows the mesh.
constexpr int ownNode = -1;

struct Primitives {
    std::map<Topology, std::vector<uint32_t>, std::greater<>> indices;
    size_t dropped = 0;  ///< For a corner that is not finite.
    bool isExact = true; ///< No polygon was too intricate.
};

/// With `asFan`, as AssetLoaderAssimp promises without the flag that triangulates.
bool fillPolygon(const aiMesh &mesh, std::span<const unsigned> corners, bool asFan, std::vector<uint32_t> &list) {
    if (asFan || corners.size() == 3) {
        for (size_t i = 2; i < corners.size(); ++i)
            list.insert(list.end(), {corners[0], corners[i - 1], corners[i]});
        return true;
    }
    std::vector<glm::dvec3> outline(corners.size());
    std::ranges::transform(corners, outline.begin(), [&](unsigned index) { return toGlm(mesh.mVertices[index]); });
    std::vector<uint32_t> filling;
    const bool isExact = triangulate(outline, filling);
    for (const uint32_t corner : filling)
        list.push_back(corners[corner]);
    return isExact;
}

Primitives primitivesOf(const aiMesh &mesh, bool forViewing) {
    const auto finite = [&](unsigned index) {
        return std::isfinite(mesh.mVertices[index].x + mesh.mVertices[index].y + mesh.mVertices[index].z);
    };
    Primitives primitives;
    // Scanners write NaN for a ray that hit nothing, which is no fault.
    for (unsigned index = 0; mesh.mNumFaces == 0 && index < mesh.mNumVertices; ++index) {
        if (finite(index))
            primitives.indices[Topology::Points].push_back(index);
    }
    for (const aiFace &face : listOf(mesh.mFaces, mesh.mNumFaces)) {
        const std::span corners = listOf(face.mIndices, face.mNumIndices);
        if (!std::ranges::all_of(corners, finite)) {
            ++primitives.dropped;
        } else if (corners.size() > 2) {
            primitives.isExact &= fillPolygon(mesh, corners, !forViewing, primitives.indices[Topology::Triangles]);
        } else if (!corners.empty()) {
            std::vector<uint32_t> &list = primitives.indices[corners.size() == 1 ? Topology::Points : Topology::Lines];
            list.insert(list.end(), corners.begin(), corners.end());
        }
    }
    return primitives;
}

int jointFor(Skin &skin, int node, const glm::mat4 &offset) {
    for (size_t joint = 0; joint < skin.joints.size(); ++joint) {
        if (skin.joints[joint] == node && skin.inverseBindMatrices[joint] == offset)
            return int(joint);
    }
    skin.joints.push_back(node);
    skin.inverseBindMatrices.push_back(offset);
    return int(skin.joints.size()) - 1;
}

void bindToSkin(Geometry &geometry, const aiMesh &source, const NodeTable &nodes, Skin &skin) {
    std::vector<int> joints;
    for (const aiBone *bone : listOf(source.mBones, source.mNumBones)) {
        const int node = nodes.byName.value(toQt(bone->mName), ownNode);
        joints.push_back(jointFor(skin, node, node == ownNode ? glm::mat4(1) : toGlm(bone->mOffsetMatrix)));
    }
    int own = -1;
    addBones(geometry, source, joints, [&] { return own < 0 ? own = jointFor(skin, ownNode, glm::mat4(1)) : own; });
}

void addGeometries(Conversion &conversion, const aiMesh &source, const Geometry &vertices, Mesh &mesh) {
    Primitives primitives = primitivesOf(source, conversion.request.forViewing);
    if (!primitives.isExact)
        conversion.warnings << intricatePolygon;
    if (primitives.dropped > 0) {
        conversion.warnings << QString("%1 faces of the mesh \"%2\" have a corner that is not finite, and are left out")
                                   .arg(QString::number(primitives.dropped), toQt(source.mName));
    }
    const bool weld = (conversion.request.flags & aiProcess_JoinIdenticalVertices) && source.mNumFaces > 0;
    for (auto &[topology, indices] : primitives.indices) {
        Geometry &geometry = mesh.geometries.emplace_back(vertices);
        geometry.topology = topology;
        if (source.mMaterialIndex < conversion.materials.size())
            geometry.material = conversion.materials[source.mMaterialIndex];
        if (source.mNumFaces > 0 || indices.size() < source.mNumVertices)
            setCompactIndices(geometry, std::move(indices), weld);
        geometry.updateBounds();
    }
}

struct SharedMesh {
    int mesh = -1;
    Skin skin;
};

SharedMesh convertMesh(Conversion &conversion, const NodeTable &nodes, const std::vector<unsigned> &parts) {
    std::vector<const aiMesh *> sources;
    for (const unsigned part : parts) {
        if (part < conversion.scene.mNumMeshes && conversion.scene.mMeshes[part]->mNumVertices > 0)
            sources.push_back(conversion.scene.mMeshes[part]);
    }
    const bool skinned = std::ranges::any_of(sources, &aiMesh::HasBones);
    SharedMesh shared;
    Mesh mesh;
    for (const aiMesh *source : sources) {
        Geometry vertices = convertVertices(*source, conversion.request.forViewing);
        if (conversion.request.forViewing && conversion.format.name == "blend")
            sharpenCreases(vertices, *source);
        if (skinned)
            bindToSkin(vertices, *source, nodes, shared.skin);
        addGeometries(conversion, *source, vertices, mesh);
        // For an FBX, assimp gives every target a weight of 1.
        for (size_t target = mesh.morphWeights.size(); target < vertices.morphTargets.size(); ++target)
            mesh.morphWeights.push_back(conversion.format.name == "fbx" ? 0 : source->mAnimMeshes[target]->mWeight);
    }
    if (mesh.geometries.empty())
        return {};
    for (Geometry &geometry : mesh.geometries)
        geometry.morphTargets.resize(mesh.morphWeights.size());
    shared.skin.name = mesh.name = toQt(sources.front()->mName);
    shared.mesh = int(conversion.asset.meshes.size());
    conversion.asset.meshes.push_back(std::move(mesh));
    return shared;
}

} // namespace

void convertMeshes(Conversion &conversion, const NodeTable &nodes) {
    Asset &asset = conversion.asset;
    std::map<std::vector<unsigned>, SharedMesh> converted;
    for (size_t index = 0; index < nodes.chains.size(); ++index) {
        const std::span parts = listOf(nodes.chains[index].back()->mMeshes, nodes.chains[index].back()->mNumMeshes);
        const auto [entry, isNew] = converted.try_emplace({parts.begin(), parts.end()});
        if (isNew)
            entry->second = convertMesh(conversion, nodes, entry->first);
        asset.nodes[index].mesh = entry->second.mesh;
        if (!entry->second.skin.joints.empty()) {
            asset.nodes[index].skin = int(asset.skins.size());
            std::ranges::replace(asset.skins.emplace_back(entry->second.skin).joints, ownNode, int(index));
        }
    }
}

} // namespace Vitrine
