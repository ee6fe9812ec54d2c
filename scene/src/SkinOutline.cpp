#include "SkinOutline.h"

#include <Scene/Vertices.h>

#include <algorithm>
#include <limits>

namespace Vitrine {
namespace {

/// To the points on the surface of a cubic grid of side 5. No direction is more than 20 degrees from one of them.
std::vector<glm::vec3> outlineDirections() {
    std::vector<glm::vec3> directions;
    for (int cell = 0; cell < 125; ++cell) {
        const glm::ivec3 point = glm::ivec3(cell % 5, cell / 5 % 5, cell / 25) - 2;
        if (std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)}) == 2)
            directions.emplace_back(point);
    }
    return directions;
}

int strongestJoint(const Geometry &geometry, size_t vertex) {
    int joint = 0;
    float strongest = 0;
    for (int set = 0;; ++set) {
        const DataView *joints = geometry.attribute(Semantic::BoneIndex, set);
        const DataView *weights = geometry.attribute(Semantic::BoneWeight, set);
        if (!joints || !weights)
            return joint;
        const glm::vec4 weight = weights->at(vertex, glm::vec4(0));
        for (int i = 0; i < 4; ++i) {
            if (weight[i] > strongest) {
                strongest = weight[i];
                joint = int(joints->at(vertex, glm::vec4(0))[i]);
            }
        }
    }
}

} // namespace

Geometry skinOutline(const Geometry &geometry) {
    struct Farthest {
        float reach = -std::numeric_limits<float>::infinity();
        uint32_t vertex = 0;
    };
    static const std::vector<glm::vec3> directions = outlineDirections();

    std::map<int, std::vector<Farthest>> farthestOfJoints;
    const DataView *positions = geometry.attribute(Semantic::Position);
    for (size_t vertex = 0; positions && vertex < positions->count; ++vertex) {
        auto &farthest =
            farthestOfJoints.try_emplace(strongestJoint(geometry, vertex), directions.size()).first->second;
        const glm::vec3 position = positions->at(vertex);
        for (size_t i = 0; i < directions.size(); ++i) {
            if (const float reach = glm::dot(position, directions[i]); reach > farthest[i].reach)
                farthest[i] = {reach, uint32_t(vertex)};
        }
    }
    std::vector<uint32_t> vertices;
    for (const auto &[joint, farthest] : farthestOfJoints)
        std::ranges::transform(farthest, std::back_inserter(vertices), &Farthest::vertex);
    std::ranges::sort(vertices);
    vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());

    Geometry outline = geometry;
    outline.topology = Topology::Points;
    std::erase_if(outline.attributes, [](const VertexAttribute &attribute) {
        return attribute.semantic != Semantic::Position && attribute.semantic != Semantic::BoneIndex &&
               attribute.semantic != Semantic::BoneWeight;
    });
    return withVertices(std::move(outline), vertices);
}

} // namespace Vitrine
