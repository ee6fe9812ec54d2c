#include "LightTree.h"

#include "CubeMap.h"

#include <algorithm>

namespace Vitrine {
namespace {

constexpr int leafDepth = 6;
/// A patch's radius over its distance from the nearest lobe. GGX falls off as a power, so this bounds the error.
constexpr float openingRatio = 0.22F;

const glm::ivec2 quadrants[] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};

size_t cellIndex(int depth, int face, glm::ivec2 place) {
    return (((size_t(face) << depth) + place.y) << depth) + place.x;
}

/// Until it is normalised, `direction` is a sum weighted by luminance.
void add(SkyPatch &sum, const SkyPatch &part) {
    sum.direction += part.direction;
    sum.solidAngle += part.solidAngle;
    sum.energy += part.energy;
}

template <typename Visit>
void forEachCell(int depth, Visit visit) {
    for (int face = 0; face < cubeFaces; ++face) {
        for (int y = 0; y < 1 << depth; ++y) {
            for (int x = 0; x < 1 << depth; ++x)
                visit(face, glm::ivec2(x, y));
        }
    }
}

} // namespace

LightTree::LightTree(const Panorama &panorama) {
    for (int depth = 0; depth <= leafDepth; ++depth)
        m_depths.emplace_back(size_t(cubeFaces) << 2 * depth);

    for (int y = 0; y < panorama.height(); ++y) {
        const float solidAngle = panorama.solidAngle(y);
        for (int x = 0; x < panorama.width(); ++x) {
            const glm::vec3 direction = panorama.direction(x, y);
            const glm::vec3 energy = panorama.at(x, y) * solidAngle;
            const CubePoint point = CubePoint::towards(direction);
            add(m_depths[leafDepth][cellIndex(leafDepth, point.face, point.texel(1 << leafDepth))].patch,
                {direction * luminance(energy), solidAngle, energy});
        }
    }

    for (int depth = leafDepth; depth >= 0; --depth) {
        forEachCell(depth, [&](int face, glm::ivec2 place) {
            Cell &cell = m_depths[depth][cellIndex(depth, face, place)];
            if (depth > 0)
                add(m_depths[depth - 1][cellIndex(depth - 1, face, place / 2)].patch, cell.patch);
            cell.center = CubePoint::ofTexel(face, place, 1 << depth).direction();
            for (const glm::ivec2 &corner : quadrants) {
                const CubePoint point{face, glm::vec2(place + corner) / float(1 << depth)};
                cell.radius = std::max(cell.radius, glm::distance(cell.center, point.direction()));
            }
            const glm::dvec3 sum = cell.patch.direction;
            cell.patch.direction = glm::length(sum) > 0 ? glm::vec3(glm::normalize(sum)) : cell.center;
        });
    }
}

std::vector<SkyPatch> LightTree::patches(const View &view) const {
    std::vector<SkyPatch> patches;
    patches.reserve(1024);
    for (int face = 0; face < cubeFaces; ++face)
        collect(view, 0, face, {0, 0}, patches);
    return patches;
}

std::vector<SkyPatch> LightTree::leaves() const {
    std::vector<SkyPatch> patches;
    patches.reserve(m_depths[leafDepth].size());
    for (const Cell &cell : m_depths[leafDepth])
        patches.push_back(cell.patch);
    return patches;
}

void LightTree::collect(const View &view, int depth, int face, glm::ivec2 place, std::vector<SkyPatch> &patches) const {
    const Cell &cell = m_depths[depth][cellIndex(depth, face, place)];
    if (glm::dot(cell.center, view.axis) < -(cell.radius + view.spread))
        return;
    const float distance = glm::distance(cell.center, view.axis) - view.spread;
    if (depth == leafDepth || cell.radius <= std::clamp(distance * openingRatio, view.finestPatch, view.largestPatch)) {
        patches.push_back(cell.patch);
        return;
    }
    for (const glm::ivec2 &quadrant : quadrants)
        collect(view, depth + 1, face, 2 * place + quadrant, patches);
}

} // namespace Vitrine
