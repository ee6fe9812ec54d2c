#include "Readers.h"

#include <Vitrine/LargeMemory.h>
#include <Vitrine/Parallel.h>

#include <glm/gtc/type_ptr.hpp>

namespace Vitrine::Gltf {
namespace {

glm::dquat toRotation(const glm::dvec4 &xyzw) {
    return glm::normalize(glm::dquat(xyzw.w, xyzw.x, xyzw.y, xyzw.z)); // All zeros give no rotation.
}

Transform readTransform(const Field &object) {
    glm::dmat4 matrix(1);
    if (const Field field = object["matrix"]) {
        field.readNumbers({glm::value_ptr(matrix), 16});
        if (matrix != glm::dmat4(1))
            return Transform::fromMatrix(matrix);
    }
    Transform transform;
    transform.translation = object["translation"].vector(transform.translation);
    transform.scale = object["scale"].vector(transform.scale);
    if (const Field rotation = object["rotation"])
        transform.rotation = toRotation(rotation.vector(glm::dvec4(0)));
    return transform;
}

std::vector<glm::mat4> readInstances(Document &document, Accessors &accessors, const Field &attributes) {
    std::optional<size_t> count;
    for (const auto &[name, reference] : attributes.members()) {
        const size_t own = accessors.layout(reference).data.count;
        if (count && own != *count)
            reference.fail(QString("this has %1 instances, but the attribute before has %2").arg(own).arg(*count));
        count = own;
    }
    if (!count)
        return {};
    document.reserve(attributes, *count, sizeof(glm::mat4));
    const auto read = [&](const char *name, const char *type) {
        return attributes[name] ? accessors.floats(attributes[name], type) : std::vector<float>();
    };
    const std::vector<float> translations = read("TRANSLATION", "VEC3");
    const std::vector<float> rotations = read("ROTATION", "VEC4");
    const std::vector<float> scales = read("SCALE", "VEC3");
    std::vector<glm::mat4> instances(*count);
    for (size_t i = 0; i < *count; ++i) {
        Transform transform;
        if (!translations.empty())
            transform.translation = glm::make_vec3(&translations[3 * i]);
        if (!rotations.empty())
            transform.rotation = toRotation(glm::make_vec4(&rotations[4 * i]));
        if (!scales.empty())
            transform.scale = glm::make_vec3(&scales[3 * i]);
        instances[i] = transform.matrix();
    }
    return instances;
}

QVariant toVariant(const JsonValue &value) {
    if (value.IsObject()) {
        QVariantMap members;
        for (const auto &member : value.GetObject())
            members[toQString(member.name)] = toVariant(member.value);
        return members;
    }
    if (value.IsArray()) {
        QVariantList elements;
        for (const JsonValue &element : value.GetArray())
            elements << toVariant(element);
        return elements;
    }
    if (value.IsString())
        return toQString(value);
    if (value.IsBool())
        return value.GetBool();
    return value.IsNumber() ? QVariant(value.GetDouble()) : QVariant();
}

std::optional<glm::vec4> readPlane(const Field &field) {
    const glm::vec4 plane = field.vector(glm::dvec4(0));
    if (glm::vec3(plane) != glm::vec3(0))
        return plane;
    field.warn("the reflection plane is ignored: its first three numbers, which are its normal, are all 0");
    return std::nullopt;
}

/// The root above each node. Fails unless the nodes form a forest.
std::vector<int> findRoots(const Field &objects, const std::vector<Node> &nodes) {
    std::vector<int> parents(nodes.size(), -1);
    for (size_t node = 0; node < nodes.size(); ++node) {
        for (size_t i = 0; i < nodes[node].children.size(); ++i) {
            const int child = nodes[node].children[i];
            if (parents[child] >= 0)
                objects.element(node)["children"].element(i).fail(
                    QString("node %1 is already a child of node %2").arg(child).arg(parents[child]));
            parents[child] = int(node);
        }
    }
    constexpr int unknown = -1;
    constexpr int onPath = -2;
    std::vector<int> roots(nodes.size(), unknown);
    std::vector<int> path;
    for (int start = 0; start < int(nodes.size()); ++start) {
        int node = start;
        for (; roots[node] == unknown && parents[node] >= 0; node = parents[node]) {
            roots[node] = onPath;
            path.push_back(node);
        }
        if (roots[node] == onPath)
            objects.element(node)["children"].fail(QString("node %1 is its own ancestor").arg(node));
        if (roots[node] == unknown)
            roots[node] = node;
        for (const int visited : path)
            roots[visited] = roots[node];
        path.clear();
    }
    return roots;
}

void readScenes(Document &document, const std::vector<int> &roots, Asset &asset) {
    std::vector<int> lastSceneOf(asset.nodes.size(), -1);
    for (const Field &object : document.root()["scenes"].elements()) {
        const int index = int(asset.scenes.size());
        NodeSet scene{object["name"].string()};
        std::vector<std::pair<Field, int>> others;
        for (const Field &reference : object["nodes"].elements()) {
            const int node = reference.index(asset.nodes.size(), "node");
            if (roots[node] == node && std::exchange(lastSceneOf[node], index) != index)
                scene.roots.push_back(node);
            else
                others.emplace_back(reference, node);
        }
        for (const auto &[reference, node] : others) {
            if (lastSceneOf[roots[node]] != index)
                reference.fail(QString("node %1 has a parent, so it cannot be the root of a scene").arg(node));
            reference.warn(QString("node %1 is already in the scene, and is drawn once").arg(node));
        }
        asset.scenes.push_back(std::move(scene));
    }
    asset.defaultScene = std::max(0, document.root()["scene"].index(asset.scenes.size(), "scene"));
}

} // namespace

void readNodes(Document &document, Accessors &accessors, Asset &asset) {
    for (const Field &layer : document.root().extension(kuesaLayers)["layers"].elements())
        asset.layers << layer["name"].string();

    const Field objects = document.root()["nodes"];
    const size_t count = objects.count();
    const size_t skinCount = document.root()["skins"].count();
    asset.nodes.reserve(count);
    willFill(asset.nodes.data(), count * sizeof(Node));
    asset.nodes.resize(count);
    std::vector<char> hasMore(count);
    constexpr size_t chunkSize = 2048;
    parallelFor((count + chunkSize - 1) / chunkSize, [&](size_t chunk) {
        for (size_t index = chunk * chunkSize; index < std::min((chunk + 1) * chunkSize, count); ++index) {
            const Field object = objects.element(index);
            Node &node = asset.nodes[index];
            node.name = object["name"].string();
            node.transform = readTransform(object);
            for (const Field &child : object["children"].elements())
                node.children.push_back(child.index(count, "node"));
            node.mesh = object["mesh"].index(asset.meshes.size(), "mesh");
            node.skin = object["skin"].index(skinCount, "skin");
            node.camera = object["camera"].index(asset.cameras.size(), "camera");
            if (const Field extras = object["extras"]; extras && extras.json().IsObject())
                node.extras = toVariant(extras.json()).toMap();
            hasMore[index] = char(object["weights"] || object["extensions"]);
        }
    });

    // What can warn or take memory is read on one thread.
    for (size_t index = 0; index < count; ++index) {
        if (!hasMore[index])
            continue;
        const Field object = objects.element(index);
        Node &node = asset.nodes[index];
        if (const Field weights = object["weights"]; weights && node.mesh >= 0)
            node.morphWeights = readMorphWeights(weights, asset.meshes[node.mesh].morphWeights.size());

        const Field extensions = object["extensions"];
        if (!extensions)
            continue;
        node.visible = object.below(visiblePath).boolean(true);
        node.light = extensions["KHR_lights_punctual"]["light"].index(asset.lights.size(), "light");
        for (const Field &layer : object.extension(kuesaLayers)["layers"].elements())
            node.layers.push_back(layer.index(asset.layers.size(), "layer"));
        if (const Field placeholder = object.extension(kuesaPlaceholder))
            node.placeholder = {placeholder["cameraNode"].index(count, "node")};
        if (const Field mirror = object.extension(kuesaReflectionPlanes))
            node.reflectionPlane = readPlane(mirror.required("plane"));
        if (node.mesh >= 0)
            node.instances = readInstances(document, accessors, extensions["EXT_mesh_gpu_instancing"]["attributes"]);
    }
    readScenes(document, findRoots(objects, asset.nodes), asset);
}

} // namespace Vitrine::Gltf
