#include "Conform.h"

namespace Vitrine::Export {
namespace {

/// Well inside what the specification's validator takes for unit length.
constexpr float unitTolerance = 1e-4F;

DataView packed(std::vector<glm::vec4> elements, int components) {
    DataView data = DataView::fromFloats(std::move(elements));
    data.components = components;
    return data;
}

DataView zeros(size_t count, int components) {
    return packed(std::vector(count, glm::vec4(0)), components);
}

glm::vec4 finiteAt(const DataView &data, size_t index, glm::vec4 padding = {0, 0, 0, 1}) {
    const glm::vec4 element = data.at(index, padding);
    return glm::mix(element, glm::vec4(0), glm::isnan(element) || glm::isinf(element));
}

/// Data that needs no repair stays where it is, so that what shared it still does.
template <typename Repair>
void repair(DataView &data, int components, Repair repaired) {
    std::vector<glm::vec4> elements(data.count);
    bool changed = data.components != components;
    for (size_t i = 0; i < data.count; ++i) {
        elements[i] = repaired(finiteAt(data, i), i);
        changed |= elements[i] != data.at(i);
    }
    if (changed)
        data = packed(std::move(elements), components);
}

glm::vec3 unitOr(const glm::vec3 &vector, const glm::vec3 &fallback) {
    const double length = glm::length(glm::dvec3(vector));
    return std::abs(length - 1) < unitTolerance ? vector
           : length > 0                         ? glm::vec3(glm::dvec3(vector) / length)
                                                : fallback;
}

glm::vec4 asItIs(const glm::vec4 &element, size_t /*index*/) {
    return element;
}

void conformAttribute(VertexAttribute &attribute, const Geometry &geometry) {
    DataView &data = attribute.data;
    const DataView *normals = geometry.attribute(Semantic::Normal);
    const DataView *bitangents = geometry.attribute(Semantic::Bitangent);
    if (attribute.semantic == Semantic::Position || attribute.semantic == Semantic::TexCoord) {
        repair(data, attribute.semantic == Semantic::Position ? 3 : 2, asItIs);
    } else if (attribute.semantic == Semantic::Color) {
        repair(data, std::max(data.components, 3),
               [](glm::vec4 color, size_t) { return glm::clamp(color, 0.0F, 1.0F); });
    } else if (attribute.semantic == Semantic::Normal) {
        repair(data, 3, [](glm::vec4 normal, size_t) { return glm::vec4(unitOr(normal, {0, 1, 0}), 1); });
    } else if (attribute.semantic == Semantic::Tangent && normals) {
        const bool signIsKnown = data.components == 4 || !bitangents;
        repair(data, 4, [&](glm::vec4 tangent, size_t i) {
            const float side = signIsKnown ? tangent.w
                                           : glm::dot(glm::cross(glm::vec3(normals->at(i)), glm::vec3(tangent)),
                                                      glm::vec3(bitangents->at(i)));
            return glm::vec4(unitOr(tangent, {1, 0, 0}), side < 0 ? -1 : 1);
        });
    }
}

/// Weights must be positive and sum to one, and a vertex must name each joint once.
void conformWeights(Geometry &geometry) {
    std::vector<std::pair<DataView, DataView>> sets;
    for (int set = 0; geometry.attribute(Semantic::BoneIndex, set) && geometry.attribute(Semantic::BoneWeight, set);
         ++set)
        sets.emplace_back(*geometry.attribute(Semantic::BoneIndex, set),
                          *geometry.attribute(Semantic::BoneWeight, set));
    std::erase_if(geometry.attributes, [](const VertexAttribute &each) {
        return each.semantic == Semantic::BoneIndex || each.semantic == Semantic::BoneWeight;
    });
    if (sets.empty())
        return;

    const size_t count = geometry.vertexCount();
    std::vector joints(sets.size(), std::vector(count, glm::vec4(0)));
    std::vector weights = joints;
    std::vector<std::pair<float, double>> influences;
    for (size_t vertex = 0; vertex < count; ++vertex) {
        influences.clear();
        double sum = 0;
        for (size_t slot = 0; slot < 4 * sets.size(); ++slot) {
            const float joint = finiteAt(sets[slot / 4].first, vertex, glm::vec4(0))[int(slot % 4)];
            const float weight = finiteAt(sets[slot / 4].second, vertex, glm::vec4(0))[int(slot % 4)];
            if (weight <= 0)
                continue;
            const auto same = std::ranges::find(influences, joint, &std::pair<float, double>::first);
            (same == influences.end() ? influences.emplace_back(joint, 0) : *same).second += weight;
            sum += weight;
        }
        if (influences.empty())
            influences.emplace_back(0, sum = 1);
        for (size_t slot = 0; slot < influences.size(); ++slot) {
            joints[slot / 4][vertex][int(slot % 4)] = influences[slot].first;
            weights[slot / 4][vertex][int(slot % 4)] = float(influences[slot].second / sum);
        }
    }
    for (size_t set = 0; set < sets.size(); ++set) {
        geometry.setAttribute(Semantic::BoneIndex, int(set), packed(std::move(joints[set]), 4));
        geometry.setAttribute(Semantic::BoneWeight, int(set), packed(std::move(weights[set]), 4));
    }
}

int texCoordSetsOf(const Material &material) {
    int count = material.properties.values.contains("anisotropyStrength") ? 1 : 0;
    const auto *custom = std::get_if<CustomShading>(&material.shading);
    for (const Properties *properties : {&material.properties, custom ? &custom->properties : &material.properties}) {
        for (const auto &[name, reference] : properties->textures)
            count = std::max(count, reference.texCoord + 1);
    }
    return count;
}

/// Sets are numbered from 0 with no gaps, and all that a material reads must exist.
void fillSets(Geometry &geometry, const std::vector<Material> &materials) {
    int texCoordSets = geometry.material < 0 ? 0 : texCoordSetsOf(materials[geometry.material]);
    for (const auto &[variant, material] : geometry.variantMaterials)
        texCoordSets = std::max(texCoordSets, texCoordSetsOf(materials[material]));
    for (auto [semantic, count] : {std::pair(Semantic::TexCoord, texCoordSets), {Semantic::Color, 0}}) {
        for (const VertexAttribute &attribute : geometry.attributes)
            count = attribute.semantic == semantic ? std::max(count, attribute.set + 1) : count;
        const bool color = semantic == Semantic::Color;
        for (int set = 0; set < count; ++set) {
            if (!geometry.attribute(semantic, set))
                geometry.setAttribute(semantic, set,
                                      packed(std::vector(geometry.vertexCount(), glm::vec4(color)), color ? 3 : 2));
        }
    }
}

void conformMorphTargets(Geometry &geometry, size_t count) {
    geometry.morphTargets.resize(count);
    for (MorphTarget &target : geometry.morphTargets) {
        std::erase_if(target.attributes, [&](const VertexAttribute &offsets) {
            return offsets.semantic > Semantic::Tangent || !geometry.attribute(offsets.semantic, offsets.set);
        });
        for (VertexAttribute &offsets : target.attributes) {
            const int components = geometry.attribute(offsets.semantic, offsets.set)->components;
            repair(offsets.data,
                   offsets.semantic == Semantic::Color ? std::max(offsets.data.components, 3) : std::min(components, 3),
                   asItIs);
        }
        if (target.attributes.empty())
            target.attributes.push_back({Semantic::Position, 0, zeros(geometry.vertexCount(), 3)});
    }
}

void conformMesh(Mesh &mesh, const std::vector<Material> &materials) {
    size_t targetCount = 0;
    for (const Geometry &geometry : mesh.geometries)
        targetCount = std::max(targetCount, geometry.morphTargets.size());
    mesh.morphWeights.resize(targetCount);
    for (Geometry &geometry : mesh.geometries) {
        for (VertexAttribute &attribute : geometry.attributes)
            conformAttribute(attribute, geometry);
        const bool hasNormals = geometry.attribute(Semantic::Normal);
        std::erase_if(geometry.attributes, [&](const VertexAttribute &attribute) {
            const bool numbered = attribute.semantic == Semantic::TexCoord || attribute.semantic == Semantic::Color ||
                                  attribute.semantic >= Semantic::BoneIndex;
            return attribute.semantic == Semantic::Bitangent || (attribute.set > 0 && !numbered) ||
                   (attribute.semantic == Semantic::Tangent && !hasNormals);
        });
        conformWeights(geometry);
        fillSets(geometry, materials);
        conformMorphTargets(geometry, targetCount);
    }
}

} // namespace

void conformMeshes(Asset &asset, Output &output) {
    std::vector<Mesh> meshes;
    std::vector<int> indices;
    for (Mesh &mesh : asset.meshes) {
        std::erase_if(mesh.geometries, [](const Geometry &geometry) {
            return !geometry.attribute(Semantic::Position) || geometry.elementCount() == 0;
        });
        indices.push_back(mesh.geometries.empty() ? -1 : int(meshes.size()));
        if (mesh.geometries.empty()) {
            output.warn("meshes that draw nothing are left out");
            continue;
        }
        conformMesh(mesh, asset.materials);
        meshes.push_back(std::move(mesh));
    }
    asset.meshes = std::move(meshes);
    for (Node &node : asset.nodes) {
        node.mesh = node.mesh < 0 ? -1 : indices[node.mesh];
        if (!node.morphWeights.empty())
            node.morphWeights.resize(node.mesh < 0 ? 0 : asset.meshes[node.mesh].morphWeights.size());
    }
}

} // namespace Vitrine::Export
