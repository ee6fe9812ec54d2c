#include "ClassicAsset.h"

#include "FaceSides.h"
#include "PbrConversion.h"

#include <Vitrine/Counts.h>
#include <Vitrine/Tangents.h>

namespace Vitrine {
namespace {

/// As if the points were spread evenly over surfaces as large as their box. Strays do not count for that.
float spacingOf(const Geometry &points) {
    const DataView &positions = *points.attribute(Semantic::Position);
    const size_t step = positions.count / 2000 + 1;
    glm::dvec3 extent(0);
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<float> values;
        for (size_t i = 0; i < positions.count; i += step)
            values.push_back(positions.at(i)[axis]);
        std::ranges::sort(values);
        const size_t strays = values.size() / 20;
        extent[axis] = double(values[values.size() - 1 - strays]) - values[strays];
    }
    const auto count = double(positions.count);
    const double area = 3 * (extent.x * extent.y + extent.y * extent.z + extent.z * extent.x);
    const double spacing = std::max(std::sqrt(area / count), glm::length(extent) / count);
    return spacing > 0 ? float(std::min(spacing, 1e30)) : 1;
}

/// Programs for scans write a model's colours twice, into its texture and its vertices. Both would darken it.
void dropColorsUnderTextures(Asset &asset) {
    for (Mesh &mesh : asset.meshes) {
        for (Geometry &geometry : mesh.geometries) {
            const TextureRef *map = asset.materials[geometry.material].properties.texture("$tex.diffuse");
            if (map && geometry.attribute(Semantic::TexCoord) &&
                !asset.images[asset.textures[map->texture].image].encoded.empty())
                std::erase_if(geometry.attributes,
                              [](const VertexAttribute &one) { return one.semantic == Semantic::Color; });
        }
    }
}

} // namespace

Asset prepareForViewing(Asset asset) {
    chooseFaceSides(asset);
    // A few points among faces are strays or marks, and no cloud.
    size_t mostPoints = 10 * Counts(asset).triangles;
    for (Mesh &mesh : asset.meshes) {
        for (Geometry &geometry : mesh.geometries) {
            const TextureRef *normalMap = geometry.material < 0
                                              ? nullptr
                                              : asset.materials[geometry.material].properties.texture("normalTexture");
            if (normalMap && !geometry.attribute(Semantic::Tangent))
                generateTangents(geometry, normalMap->texCoord);
            if (geometry.topology == Topology::Points && geometry.vertexCount() > mostPoints) {
                mostPoints = geometry.vertexCount();
                asset.pointSpacing = spacingOf(geometry);
            }
        }
    }
    return asset;
}

Asset finishScan(ImportContext &context, Asset asset, bool displayColors) {
    dropColorsUnderTextures(asset);
    addPbrProperties(context, asset, displayColors);
    return prepareForViewing(std::move(asset));
}

} // namespace Vitrine
