#include <Vitrine/MergeAsset.h>

#include <iterator>
#include <stdexcept>

namespace Vitrine {
namespace {

/// Makes an index into one of the child's lists lead to the same part once that list follows `before`.
template <typename T>
void shift(int &index, const std::vector<T> &before) {
    if (index >= 0)
        index += int(before.size());
}

template <typename T>
void append(std::vector<T> &list, std::vector<T> &more) {
    std::move(more.begin(), more.end(), std::back_inserter(list));
}

int indexIn(QStringList &names, const QString &name) {
    if (!names.contains(name))
        names << name;
    return int(names.indexOf(name));
}

void shiftTextures(Properties &properties, const Asset &parent) {
    for (auto &[name, reference] : properties.textures)
        shift(reference.texture, parent.textures);
}

void shiftNodes(Asset &child, Asset &parent) {
    for (Node &node : child.nodes) {
        for (int &index : node.children)
            shift(index, parent.nodes);
        shift(node.mesh, parent.meshes);
        shift(node.skin, parent.skins);
        shift(node.shape, parent.shapes);
        shift(node.camera, parent.cameras);
        shift(node.light, parent.lights);
        if (node.placeholder)
            shift(node.placeholder->cameraNode, parent.nodes);
        for (int &layer : node.layers)
            layer = indexIn(parent.layers, child.layers[layer]);
    }
    for (Skin &skin : child.skins) {
        for (int &joint : skin.joints)
            shift(joint, parent.nodes);
    }
}

void shiftSurfaces(Asset &child, Asset &parent) {
    for (Mesh &mesh : child.meshes) {
        for (Geometry &geometry : mesh.geometries) {
            shift(geometry.material, parent.materials);
            for (auto [variant, material] : std::exchange(geometry.variantMaterials, {})) {
                shift(material, parent.materials);
                geometry.variantMaterials[indexIn(parent.variants, child.variants[variant])] = material;
            }
        }
    }
    for (Shape &shape : child.shapes) {
        shift(shape.material, parent.materials);
        shift(shape.voxelGrid, parent.voxelGrids);
    }
    for (Material &material : child.materials) {
        shiftTextures(material.properties, parent);
        if (auto *custom = std::get_if<CustomShading>(&material.shading))
            shiftTextures(custom->properties, parent);
    }
    for (Texture &texture : child.textures) {
        shift(texture.image, parent.images);
        shift(texture.fallbackImage, parent.images);
    }
}

void shareCustomAttributes(Asset &child, QStringList &names) {
    names << child.customAttributes;
    names.removeDuplicates();
    for (Mesh &mesh : child.meshes) {
        for (Geometry &geometry : mesh.geometries) {
            for (VertexAttribute &attribute : geometry.attributes) {
                if (attribute.semantic == Semantic::Custom)
                    attribute.set = int(names.indexOf(child.customAttributes.value(attribute.set)));
            }
        }
    }
}

struct TargetShifter {
    const Asset &parent;

    void operator()(NodeTarget &target) const { shift(target.node, parent.nodes); }
    void operator()(MaterialTarget &target) const { shift(target.material, parent.materials); }
    void operator()(LightTarget &target) const { shift(target.light, parent.lights); }
    void operator()(CameraTarget &target) const { shift(target.camera, parent.cameras); }
};

std::vector<int> shownRoots(const Asset &asset) {
    std::vector<int> roots = asset.nodesOfScene(asset.defaultScene);
    const std::vector<int> parents = asset.parents();
    std::erase_if(roots, [&](int node) { return parents[node] >= 0; });
    return roots;
}

} // namespace

int mergeAsset(Asset &parent, int parentNode, Asset child) {
    if (parentNode < -1 || parentNode >= std::ssize(parent.nodes))
        throw std::out_of_range("there is no node " + std::to_string(parentNode));
    // With no scene every root is shown, and the child's other scenes must not be.
    if (parent.scenes.empty() && child.nodesOfScene(child.defaultScene).size() < child.nodes.size()) {
        parent.scenes.push_back({{}, shownRoots(parent)});
        parent.defaultScene = 0;
    }
    for (int root : shownRoots(child)) {
        shift(root, parent.nodes);
        if (parentNode >= 0)
            parent.nodes[parentNode].children.push_back(root);
        else if (size_t(parent.defaultScene) < parent.scenes.size())
            parent.scenes[parent.defaultScene].roots.push_back(root);
    }
    shiftNodes(child, parent);
    shiftSurfaces(child, parent);
    shareCustomAttributes(child, parent.customAttributes);
    for (Animation &animation : child.animations) {
        for (Channel &channel : animation.channels)
            std::visit(TargetShifter{parent}, channel.target);
    }

    const int firstNode = int(parent.nodes.size());
    append(parent.nodes, child.nodes);
    append(parent.meshes, child.meshes);
    append(parent.skins, child.skins);
    append(parent.shapes, child.shapes);
    append(parent.voxelGrids, child.voxelGrids);
    append(parent.materials, child.materials);
    append(parent.textures, child.textures);
    append(parent.images, child.images);
    append(parent.cameras, child.cameras);
    append(parent.lights, child.lights);
    append(parent.animations, child.animations);
    if (!child.path.isEmpty())
        parent.dependencies << child.path;
    parent.dependencies << child.dependencies;
    parent.dependencies.removeDuplicates();
    return firstNode;
}

} // namespace Vitrine
