#include "Loaders.h"

#include <algorithm>

namespace Vitrine {
namespace {

struct BrokenRule {
    QString cause;
};

void require(bool holds, const char *cause) {
    if (!holds)
        throw BrokenRule{cause};
}

template <typename List>
void requireIndex(int index, const List &list, const char *what, int least = -1) {
    if (index < least || index >= std::ssize(list))
        throw BrokenRule{QString("it refers to %1 %2, but has %3").arg(what).arg(index).arg(list.size())};
}

void checkView(const DataView &view, size_t count) {
    require(view.count == count, "the attributes of a geometry differ in length");
    require(view.components >= 1 && view.components <= 4 && view.stride > 0, "a view has no valid size or stride");
    const size_t end = view.offset + view.components * sizeOf(view.type);
    require(count == 0 ||
                (view.offset < end && end <= view.bytes.size() && count - 1 <= (view.bytes.size() - end) / view.stride),
            "a view reaches past its bytes");
}

void checkGeometry(const Geometry &geometry, const Asset &asset) {
    const size_t count = geometry.vertexCount();
    for (const VertexAttribute &attribute : geometry.attributes)
        checkView(attribute.data, count);
    for (const MorphTarget &target : geometry.morphTargets) {
        for (const VertexAttribute &attribute : target.attributes)
            checkView(attribute.data, count);
    }
    if (const auto &indices = geometry.indices) {
        checkView(*indices, indices->count);
        using enum ComponentType;
        require((indices->type == UInt8 || indices->type == UInt16 || indices->type == UInt32) &&
                    indices->stride == sizeOf(indices->type),
                "indices are not unsigned and tightly packed");
        for (size_t i = 0; i < indices->count; ++i)
            require(indices->indexAt(i) < count, "an index is past the last vertex");
    }
    requireIndex(geometry.material, asset.materials, "material");
    for (const auto &[variant, material] : geometry.variantMaterials) {
        requireIndex(variant, asset.variants, "variant", 0);
        requireIndex(material, asset.materials, "material");
    }
}

void checkNodes(const Asset &asset) {
    std::vector<bool> hasParent(asset.nodes.size());
    for (const Node &node : asset.nodes) {
        for (const int child : node.children) {
            requireIndex(child, asset.nodes, "node", 0);
            require(!hasParent[child], "a node has two parents");
            hasParent[child] = true;
        }
        requireIndex(node.mesh, asset.meshes, "mesh");
        requireIndex(node.skin, asset.skins, "skin");
        requireIndex(node.shape, asset.shapes, "shape");
        requireIndex(node.camera, asset.cameras, "camera");
        requireIndex(node.light, asset.lights, "light");
        if (node.placeholder)
            requireIndex(node.placeholder->cameraNode, asset.nodes, "node");
        for (const int layer : node.layers)
            requireIndex(layer, asset.layers, "layer", 0);
    }
    require(asset.nodesOfScene(-1).size() == asset.nodes.size(), "a node is its own ancestor");
    for (const NodeSet &scene : asset.scenes) {
        for (const int root : scene.roots)
            requireIndex(root, asset.nodes, "node", 0);
    }
    for (const Skin &skin : asset.skins) {
        require(!skin.joints.empty() && skin.joints.size() == skin.inverseBindMatrices.size(),
                "a skin needs joints, and one inverse bind matrix for each");
        for (const int joint : skin.joints)
            requireIndex(joint, asset.nodes, "node", 0);
    }
}

void checkTextures(const Properties &properties, const Asset &asset) {
    for (const auto &[name, reference] : properties.textures)
        requireIndex(reference.texture, asset.textures, "texture");
}

void checkSurfaces(const Asset &asset) {
    for (const Mesh &mesh : asset.meshes) {
        for (const Geometry &geometry : mesh.geometries)
            checkGeometry(geometry, asset);
    }
    for (const Shape &shape : asset.shapes) {
        requireIndex(shape.material, asset.materials, "material");
        requireIndex(shape.voxelGrid, asset.voxelGrids, "voxel grid", shape.kind == Shape::Kind::Voxels ? 0 : -1);
    }
    for (const VoxelGrid &grid : asset.voxelGrids) {
        require(double(grid.size.x) * grid.size.y * grid.size.z == double(grid.cells.size()),
                "a voxel grid has the wrong number of cells");
    }
    for (const Material &material : asset.materials) {
        checkTextures(material.properties, asset);
        if (const auto *custom = std::get_if<CustomShading>(&material.shading))
            checkTextures(custom->properties, asset);
    }
    for (const Texture &texture : asset.textures) {
        requireIndex(texture.image, asset.images, "image");
        requireIndex(texture.fallbackImage, asset.images, "image");
    }
}

struct TargetCheck {
    const Asset &asset;

    void operator()(const NodeTarget &target) const { requireIndex(target.node, asset.nodes, "node", 0); }
    void operator()(const MaterialTarget &target) const {
        requireIndex(target.material, asset.materials, "material", 0);
    }
    void operator()(const LightTarget &target) const { requireIndex(target.light, asset.lights, "light", 0); }
    void operator()(const CameraTarget &target) const { requireIndex(target.camera, asset.cameras, "camera", 0); }
};

} // namespace

QString firstBrokenRule(const Asset &asset) {
    try {
        checkNodes(asset);
        checkSurfaces(asset);
        for (const Animation &animation : asset.animations) {
            for (const Channel &channel : animation.channels) {
                std::visit(TargetCheck{asset}, channel.target);
                require(channel.width() > 0, "a channel has no keys");
                require(std::ranges::is_sorted(channel.times), "the times of a channel fall");
            }
        }
    } catch (const BrokenRule &rule) {
        return rule.cause;
    }
    return {};
}

} // namespace Vitrine
