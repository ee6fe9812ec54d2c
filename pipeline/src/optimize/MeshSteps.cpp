#include "MeshSteps.h"

#include "Measures.h"

#include <Asset/Usage.h>
#include <Asset/Welding.h>
#include <Scene/Vertices.h>
#include <Vitrine/Parallel.h>

#include <meshoptimizer.h>

#include <numeric>

namespace Vitrine::Pipeline {
namespace {

void tidy(Geometry &geometry, bool weld) {
    std::vector<uint32_t> corners = cornersOf(geometry);
    if (corners.empty())
        return;
    // Primitives may share one long list of vertices, so each copies only its own.
    const auto [first, last] = std::ranges::minmax(corners);
    std::vector<uint32_t> own(last - first + 1);
    std::iota(own.begin(), own.end(), first);
    for (uint32_t &corner : corners)
        corner -= first;
    geometry = withVertices(geometry, own);
    geometry.topology = Topology::Triangles;
    setCompactIndices(geometry, std::move(corners), weld);
}

/// The simplifier sees only positions, so it would take the rings out of a straight limb that bends.
bool canSimplify(const Geometry &geometry, const Asset &asset) {
    const auto forbids = [](const VertexAttribute &attribute) {
        const bool isSkin = attribute.semantic == Semantic::BoneIndex || attribute.semantic == Semantic::BoneWeight;
        for (size_t i = 1; isSkin && i < attribute.data.count; ++i) {
            if (attribute.data.at(i) != attribute.data.at(0))
                return true;
        }
        return attribute.semantic == Semantic::Custom;
    };
    return geometry.morphTargets.empty() && !hasCustomMaterial(geometry, asset) &&
           std::ranges::none_of(geometry.attributes, forbids);
}

void simplify(std::vector<uint32_t> &corners, const Geometry &geometry, double share, double distance) {
    const std::vector<float> positions = geometry.attribute(Semantic::Position)->toFloats();
    const size_t count = geometry.vertexCount();
    constexpr size_t stride = 3 * sizeof(float);
    // A part of a few pixels keeps its shape.
    constexpr double largestShareOfSize = 0.01;
    const double error =
        share > 0 ? 1 : std::min(largestShareOfSize, distance / meshopt_simplifyScale(positions.data(), count, stride));
    std::vector<uint32_t> fewer(corners.size());
    // With their borders fixed, neighbouring primitives still meet.
    fewer.resize(meshopt_simplify(fewer.data(), corners.data(), corners.size(), positions.data(), count, stride,
                                  size_t(share * double(corners.size()) / 3) * 3, float(error),
                                  meshopt_SimplifyLockBorder, nullptr));
    if (!fewer.empty())
        corners = std::move(fewer);
}

/// Into multiples of 1/255 that still sum to one.
void roundWeights(Geometry &geometry) {
    if (!geometry.attribute(Semantic::BoneWeight) || geometry.attribute(Semantic::BoneWeight, 1))
        return;
    std::vector<float> weights = geometry.attribute(Semantic::BoneWeight)->toFloats();
    for (auto vertex = weights.begin(); vertex != weights.end(); vertex += 4) {
        const std::span own(vertex, 4);
        for (float &weight : own)
            weight = std::round(weight * 255);
        *std::ranges::max_element(own) += 255 - std::reduce(own.begin(), own.end());
        for (float &weight : own)
            weight /= 255;
    }
    geometry.setAttribute(Semantic::BoneWeight, 0, DataView::fromFloats(std::move(weights), 4));
}

class MeshReducer {
public:
    MeshReducer(const Asset &asset, const Mesh &mesh, double pixelSize, const MeshRecipe &recipe,
                const OptimizeOptions &options)
        : m_asset(asset), m_recipe(recipe), m_options(options), m_pixelSize(pixelSize) {
        Bounds bounds;
        for (const Geometry &geometry : mesh.geometries)
            bounds.add(geometry.bounds);
        const glm::dvec3 size = bounds.max - bounds.min;
        const double extent = std::max({size.x, size.y, size.z});
        // A mesh that no view shows is taken to fill a large screen.
        if (!std::isfinite(m_pixelSize))
            m_pixelSize = extent / 2048;
        // One grid for all its primitives, so that they still meet.
        m_positionGrid = gridBelow(options.positionBits ? std::ldexp(extent, 1 - *options.positionBits)
                                                        : std::min(recipe.grid * m_pixelSize, extent / 256));
    }

    void reduce(Geometry &geometry) const {
        std::vector<uint32_t> corners = cornersOf(geometry);
        if (corners.empty())
            return quantize(geometry);
        if (m_options.triangleShare.value_or(1) < 1)
            simplify(corners, geometry, *m_options.triangleShare, 0);
        else if (m_recipe.simplification > 0 && canSimplify(geometry, m_asset))
            simplify(corners, geometry, 0, m_recipe.simplification * m_pixelSize);
        quantize(geometry);
        setCompactIndices(geometry, std::move(corners), m_options.does(Step::Weld));
        if (!m_options.does(Step::Reorder) || dependsOnOrder(geometry, m_asset))
            return;
        corners = cornersOf(geometry);
        meshopt_optimizeVertexCacheStrip(corners.data(), corners.data(), corners.size(), geometry.vertexCount());
        setCompactIndices(geometry, std::move(corners), false);
    }

private:
    [[nodiscard]] double gridFor(const VertexAttribute &attribute, const Geometry &geometry) const {
        if (attribute.semantic == Semantic::Position)
            return m_positionGrid;
        if (attribute.semantic == Semantic::TexCoord && m_options.uvBits)
            return std::ldexp(1.0, -*m_options.uvBits);
        if (m_recipe.grid == 0)
            return 0;
        if (attribute.semantic == Semantic::TexCoord)
            return gridBelow(
                std::clamp(m_recipe.grid * m_pixelSize * uvPerUnit(geometry, attribute.set), 0x1p-16, 0x1p-10));
        return attribute.semantic == Semantic::Color && attribute.data.type != ComponentType::UInt8 ? 0x1p-11 : 0;
    }

    static void snapAttribute(VertexAttribute &attribute, double grid) {
        if (grid <= 0)
            return;
        std::vector<float> numbers = attribute.data.toFloats();
        snap(numbers, grid);
        attribute.data = DataView::fromFloats(std::move(numbers), attribute.data.components);
    }

    void quantize(Geometry &geometry) const {
        const Geometry exact = geometry;
        for (VertexAttribute &attribute : geometry.attributes)
            snapAttribute(attribute, gridFor(attribute, exact));
        for (MorphTarget &target : geometry.morphTargets) {
            for (VertexAttribute &offsets : target.attributes) {
                const bool isDirection = offsets.semantic == Semantic::Normal || offsets.semantic == Semantic::Tangent;
                snapAttribute(offsets, isDirection && m_recipe.grid > 0 ? 0x1p-9 : gridFor(offsets, exact));
            }
        }
        if (m_recipe.grid > 0)
            roundWeights(geometry);
        geometry.updateBounds();
    }

    const Asset &m_asset;
    const MeshRecipe &m_recipe;
    const OptimizeOptions &m_options;
    double m_pixelSize;
    double m_positionGrid = 0;
};

} // namespace

void snap(std::vector<float> &numbers, double grid) {
    if (grid <= 0 || !std::isfinite(grid))
        return;
    for (float &number : numbers)
        number = float(std::round(number / grid) * grid + 0.0); // The sum has no negative zero.
}

void tidyMeshes(Asset &asset, bool weld) {
    parallelFor(asset.meshes.size(), [&](size_t mesh) {
        for (Geometry &geometry : asset.meshes[mesh].geometries) {
            tidy(geometry, weld);
            geometry.updateBounds();
        }
    });
}

std::vector<Mesh> reducedMeshes(const Asset &asset, const std::vector<double> &pixelSizes, const MeshRecipe &recipe,
                                const OptimizeOptions &options) {
    std::vector<Mesh> meshes = asset.meshes;
    parallelFor(meshes.size(), [&](size_t mesh) {
        const MeshReducer reducer(asset, meshes[mesh], pixelSizes[mesh], recipe, options);
        std::vector<Geometry> &geometries = meshes[mesh].geometries;
        parallelFor(geometries.size(), [&](size_t geometry) { reducer.reduce(geometries[geometry]); });
    });
    return meshes;
}

} // namespace Vitrine::Pipeline
