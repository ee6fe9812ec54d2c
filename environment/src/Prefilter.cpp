// The light's half of the split sum: Karis, "Real Shading in Unreal Engine 4" (2013). Each texel is the mean of the
// sky, weighted by D(h) (n.l) with the view along the normal. With c = n.l, the half vector has (n.h)^2 = (1 + c) / 2.

#include "Prefilter.h"

#include "LightTree.h"

#include <Vitrine/Parallel.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace Vitrine {
namespace {

/// Texels of a tile share one list of patches, and are summed side by side in vector registers.
constexpr int tileSide = 8;
constexpr int tileTexels = tileSide * tileSide;
static_assert(specularLayout.size >> (specularLayout.levels - 1) >= tileSide);

struct GgxLobe {
    float alpha;

    [[nodiscard]] float finestPatch() const { return std::min(0.45F * alpha, 0.1F); }
    [[nodiscard]] float largestPatch() const { return alpha < 0.1F ? 0.2F : 0.1F; }
    [[nodiscard]] float weight(float cosine) const {
        const float root = (1 + cosine) * (0.5F * (alpha * alpha - 1)) + 1;
        return cosine / (root * root);
    }
};

void convolveTile(const LightTree &tree, const GgxLobe &lobe, int size, int face, glm::ivec2 corner,
                  std::span<uint32_t> faceTexels) {
    using Lanes = std::array<float, tileTexels>;
    const auto texelOf = [&](int lane) { return corner + glm::ivec2(lane % tileSide, lane / tileSide); };

    LightTree::View view{CubePoint::ofTexel(face, corner / tileSide, size / tileSide).direction(), 0,
                         lobe.finestPatch(), lobe.largestPatch()};
    Lanes x;
    Lanes y;
    Lanes z;
    for (int lane = 0; lane < tileTexels; ++lane) {
        const glm::vec3 normal = CubePoint::ofTexel(face, texelOf(lane), size).direction();
        x[lane] = normal.x;
        y[lane] = normal.y;
        z[lane] = normal.z;
        view.spread = std::max(view.spread, glm::distance(normal, view.axis));
    }

    Lanes red{};
    Lanes green{};
    Lanes blue{};
    Lanes total{};
    for (const SkyPatch patch : tree.patches(view)) {
        for (int lane = 0; lane < tileTexels; ++lane) {
            const float cosine =
                x[lane] * patch.direction.x + y[lane] * patch.direction.y + z[lane] * patch.direction.z;
            const float weight = lobe.weight(cosine > 0 ? cosine : 0);
            red[lane] += weight * patch.energy.r;
            green[lane] += weight * patch.energy.g;
            blue[lane] += weight * patch.energy.b;
            total[lane] += weight * patch.solidAngle;
        }
    }

    for (int lane = 0; lane < tileTexels; ++lane) {
        const glm::ivec2 texel = texelOf(lane);
        faceTexels[texel.y * size + texel.x] =
            packRadiance(glm::vec3(red[lane], green[lane], blue[lane]) / total[lane]);
    }
}

/// The texels of a CubeMap while they are being written.
class CubeWriter {
public:
    explicit CubeWriter(CubeLayout layout) : m_layout(layout), m_texels(layout.bytes() / sizeof(uint32_t)) {}

    void copy(const Panorama &panorama) {
        const int size = m_layout.size;
        parallelFor(cubeFaces * size, [&](size_t row) {
            for (int x = 0; x < size; ++x) {
                const CubePoint point = CubePoint::ofTexel(int(row) / size, {x, row % size}, size);
                m_texels[row * size + x] = packRadiance(panorama.radiance(point.direction()));
            }
        });
    }

    void convolve(const LightTree &tree, int level, const GgxLobe &lobe) {
        const int size = m_layout.size >> level;
        const int tiles = size / tileSide;
        const auto levelTexels = std::span(m_texels).subspan(m_layout.offset(level) / sizeof(uint32_t));
        parallelFor(cubeFaces * tiles, [&](size_t row) {
            const int face = int(row) / tiles;
            for (int column = 0; column < tiles; ++column) {
                convolveTile(tree, lobe, size, face, glm::ivec2(column, row % tiles) * tileSide,
                             levelTexels.subspan(face * size * size));
            }
        });
    }

    [[nodiscard]] CubeMap finish() { return {m_layout, Bytes::fromVector(std::move(m_texels))}; }

private:
    CubeLayout m_layout;
    std::vector<uint32_t> m_texels;
};

/// Gathers the light around the peak of the blurred sky. The blur lets a large lamp win over a bright speck.
DominantLight findDominantLight(const LightTree &tree, const CubeMap &specular) {
    constexpr int blurredLevel = 2;
    const float coneCosine = std::cos(glm::radians(25.0F));

    const std::vector<SkyPatch> patches = tree.leaves();
    DominantLight light;
    float peak = 0;
    for (const SkyPatch &patch : patches) {
        const float brightness = luminance(specular.radiance(patch.direction, blurredLevel));
        // An even sky has no peak, and then the light comes from above.
        if (brightness > peak || (brightness == peak && patch.direction.y > light.direction.y)) {
            peak = brightness;
            light.direction = patch.direction;
        }
    }

    glm::dvec3 center(0);
    for (const SkyPatch &patch : patches) {
        if (const float cosine = glm::dot(patch.direction, light.direction); cosine > coneCosine) {
            light.irradiance += patch.energy * cosine;
            center += patch.direction * luminance(patch.energy);
        }
    }
    if (glm::length(center) > 0)
        light.direction = glm::normalize(center);
    return light;
}

SkyGradient fitGradient(const LightTree &tree) {
    constexpr double cubeArea = 24;
    glm::dvec3 mean(0);
    glm::dmat3 slope(0);
    for (const SkyPatch &patch : tree.leaves()) {
        const glm::dvec3 axis = CubePoint{CubePoint::towards(patch.direction).face, glm::vec2(0.5F)}.direction();
        const double areaPerSteradian = std::pow(glm::dot(axis, glm::dvec3(patch.direction)), -3);
        const glm::dvec3 share = glm::dvec3(patch.energy) * (areaPerSteradian / cubeArea);
        mean += share;
        slope += glm::outerProduct(share, 3.0 * axis);
    }
    return {mean, slope};
}

} // namespace

Environment prefilter(const Panorama &panorama) {
    const LightTree tree(panorama);

    CubeWriter specular(specularLayout);
    specular.copy(panorama);
    for (int level = 1; level < specularLayout.levels; ++level) {
        const float roughness = float(level) / (specularLayout.levels - 1);
        specular.convolve(tree, level, GgxLobe{roughness * roughness});
    }

    Environment environment{specular.finish(), fitGradient(tree)};
    environment.dominantLight = findDominantLight(tree, environment.specular);
    return environment;
}

} // namespace Vitrine
