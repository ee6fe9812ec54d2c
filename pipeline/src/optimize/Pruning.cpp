#include "Pruning.h"

#include "Measures.h"

#include <Asset/Usage.h>
#include <Vitrine/Parallel.h>
#include <Vitrine/Tangents.h>

namespace Vitrine::Pipeline {
namespace {

/// For each part, the one that takes its place: itself, an earlier one, or -1 for none.
using Successors = std::vector<int>;

/// Removes the parts that others replace, and returns a function that corrects an index.
template <typename Part>
auto compact(std::vector<Part> &parts, const Successors &successors) {
    std::vector<Part> kept;
    std::vector<int> indices(parts.size(), -1);
    for (int index = 0; index < int(parts.size()); ++index) {
        if (successors[index] == index) {
            indices[index] = int(kept.size());
            kept.push_back(std::move(parts[index]));
        } else if (successors[index] >= 0) {
            indices[index] = indices[successors[index]];
        }
    }
    parts = std::move(kept);
    return [indices](int &index) { index = index < 0 ? -1 : indices[index]; };
}

void replaceImages(Asset &asset, const Successors &successors) {
    const auto renumber = compact(asset.images, successors);
    for (Texture &texture : asset.textures) {
        renumber(texture.image);
        renumber(texture.fallbackImage);
    }
}

void replaceTextures(Asset &asset, const Successors &successors) {
    const auto renumber = compact(asset.textures, successors);
    for (Material &material : asset.materials)
        forEachTexture(material, [&](const QString &, TextureRef &reference, bool) { renumber(reference.texture); });
}

template <typename Visit>
void forEachAnimatedMaterial(Asset &asset, const Visit &visit) {
    for (Animation &animation : asset.animations) {
        for (Channel &channel : animation.channels) {
            if (auto *target = std::get_if<MaterialTarget>(&channel.target))
                visit(target->material);
        }
    }
}

void replaceMaterials(Asset &asset, const Successors &successors) {
    const auto renumber = compact(asset.materials, successors);
    for (Mesh &mesh : asset.meshes) {
        for (Geometry &geometry : mesh.geometries) {
            renumber(geometry.material);
            for (auto &[variant, material] : geometry.variantMaterials)
                renumber(material);
        }
    }
    for (Shape &shape : asset.shapes)
        renumber(shape.material);
    forEachAnimatedMaterial(asset, renumber);
}

void replaceMeshes(Asset &asset, const Successors &successors) {
    const auto renumber = compact(asset.meshes, successors);
    for (Node &node : asset.nodes)
        renumber(node.mesh);
}

template <typename Part, typename Keep>
Successors survivors(const char *kind, const std::vector<Part> &parts, const Keep &keep, QStringList &removed) {
    Successors successors;
    for (int index = 0; index < int(parts.size()); ++index) {
        successors.push_back(keep(index, parts[index]) ? index : -1);
        if (successors.back() < 0 && !parts[index].name.isEmpty())
            removed << partLabel(kind, parts[index].name, index);
    }
    return successors;
}

void pruneImages(Asset &asset, QStringList &removed) {
    std::set<int> shown;
    for (const Texture &texture : asset.textures)
        shown.insert({texture.image, texture.fallbackImage});
    replaceImages(asset,
                  survivors(
                      "image", asset.images, [&](int index, const Image &) { return shown.contains(index); }, removed));
}

template <typename Part, typename Equal>
Successors firstOfOneName(const std::vector<Part> &parts, const Equal &equal) {
    std::map<QString, std::vector<int>> distinct;
    Successors successors;
    for (int index = 0; index < int(parts.size()); ++index) {
        std::vector<int> &others = distinct[parts[index].name];
        const auto twin = std::ranges::find_if(others, [&](int other) { return equal(other, index); });
        successors.push_back(twin == others.end() ? others.emplace_back(index) : *twin);
    }
    return successors;
}

/// As the glTF importer chooses it. Empty if no material reads tangents.
std::optional<int> tangentSetOf(const Geometry &geometry, const Asset &asset) {
    for (const int material : materialsOf(geometry)) {
        const Properties &properties = asset.materials[material].properties;
        for (const char *slot : {"normalTexture", "clearcoatNormalTexture", "anisotropyTexture"}) {
            if (const TextureRef *texture = properties.texture(slot))
                return texture->texCoord;
        }
        if (properties.values.contains("anisotropyStrength"))
            return 0;
    }
    return std::nullopt;
}

bool hasStandardTangents(const Geometry &geometry, int set) {
    constexpr float leastCosine = 0.995F;
    Geometry standard = geometry;
    std::erase_if(standard.attributes, [](const VertexAttribute &one) { return one.semantic == Semantic::Tangent; });
    if (!geometry.morphTargets.empty() || !generateTangents(standard, set) ||
        standard.triangleCount() != geometry.triangleCount())
        return false;
    size_t unlike = 0;
    for (size_t i = 0; i < geometry.triangleCount(); ++i) {
        const glm::vec4 own = geometry.attribute(Semantic::Tangent)->at(geometry.triangle(i).x);
        const glm::vec4 computed = standard.attribute(Semantic::Tangent)->at(standard.triangle(i).x);
        unlike += own.w * computed.w < 0 || glm::dot(glm::vec3(own), glm::vec3(computed)) < leastCosine;
    }
    return 100 * unlike <= geometry.triangleCount();
}

void pruneAttributes(Geometry &geometry, const Asset &asset) {
    if (hasCustomMaterial(geometry, asset))
        return;
    const std::optional<int> tangentSet = tangentSetOf(geometry, asset);
    int lastSet = tangentSet.value_or(-1);
    for (const int material : materialsOf(geometry)) {
        for (const auto &[slot, reference] : asset.materials[material].properties.textures)
            lastSet = std::max(lastSet, reference.texCoord);
    }
    // glTF has a loader compute tangents only for a normal texture.
    const bool mayBeComputed = std::ranges::all_of(materialsOf(geometry), [&](int material) {
        return asset.materials[material].properties.texture("normalTexture");
    });
    const bool keepsTangents = tangentSet && geometry.attribute(Semantic::Tangent) &&
                               !(mayBeComputed && hasStandardTangents(geometry, *tangentSet));
    const auto isUnread = [&](const VertexAttribute &attribute) {
        return (attribute.semantic == Semantic::TexCoord && attribute.set > lastSet) ||
               (attribute.semantic == Semantic::Color && attribute.set > 0) ||
               (attribute.semantic == Semantic::Tangent && !keepsTangents);
    };
    std::erase_if(geometry.attributes, isUnread);
    for (MorphTarget &target : geometry.morphTargets)
        std::erase_if(target.attributes, isUnread);
}

} // namespace

QStringList pruneParts(Asset &asset, const QStringList &kept) {
    QStringList removed;
    const std::vector<bool> drawn = Usage(asset).meshes;
    replaceMeshes(asset,
                  survivors(
                      "mesh", asset.meshes,
                      [&](int index, const Mesh &mesh) { return drawn[index] || kept.contains(mesh.name); }, removed));

    const Usage usage(asset);
    const auto keepsMaterial = [&](int index, const Material &material) {
        return usage.materials[index] || !usage.meshesOfMaterial[index].empty() || kept.contains(material.name) ||
               std::holds_alternative<CustomShading>(material.shading);
    };
    replaceMaterials(asset, survivors("material", asset.materials, keepsMaterial, removed));

    std::set<int> read;
    for (const Material &material : asset.materials)
        forEachTexture(material,
                       [&](const QString &, const TextureRef &reference, bool) { read.insert(reference.texture); });
    replaceTextures(asset, survivors(
                               "texture", asset.textures,
                               [&](int index, const Texture &texture) {
                                   return read.contains(index) || kept.contains(texture.name);
                               },
                               removed));
    pruneImages(asset, removed);
    return removed;
}

void pruneAttributes(Asset &asset) {
    // A program may put a spare material on any mesh.
    const Usage usage(asset);
    for (size_t material = 0; material < asset.materials.size(); ++material) {
        if (usage.meshesOfMaterial[material].empty())
            return;
    }
    parallelFor(asset.meshes.size(), [&](size_t mesh) {
        for (Geometry &geometry : asset.meshes[mesh].geometries)
            pruneAttributes(geometry, asset);
    });
}

void mergeDuplicates(Asset &asset) {
    replaceImages(asset, firstEqualImages(asset));
    replaceTextures(asset, firstOfOneName(asset.textures, [&](int a, int b) {
                        const auto parts = [](const Texture &one) {
                            return std::tie(one.image, one.fallbackImage, one.sampler, one.key);
                        };
                        return parts(asset.textures[a]) == parts(asset.textures[b]);
                    }));
    std::set<int> animated;
    forEachAnimatedMaterial(asset, [&](int material) { animated.insert(material); });
    std::vector<Material> placeless = asset.materials;
    for (Material &material : placeless)
        material.place = {};
    replaceMaterials(asset, firstOfOneName(placeless, [&](int a, int b) {
                         return placeless[a] == placeless[b] && !animated.contains(a) && !animated.contains(b);
                     }));
    const std::vector<int> firsts = firstEqualMeshes(asset);
    replaceMeshes(asset, firstOfOneName(asset.meshes, [&](int a, int b) { return firsts[a] == firsts[b]; }));
}

void dropFallbackImages(Asset &asset) {
    for (Texture &texture : asset.textures)
        texture.fallbackImage = -1;
    QStringList unreported;
    pruneImages(asset, unreported);
}

} // namespace Vitrine::Pipeline
