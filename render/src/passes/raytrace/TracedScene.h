#pragma once

#include "StoredImages.h"

namespace Vitrine::RayTrace {

/// What is being drawn. Matrices that go to the device are `toEntity * world.matrices[node]`.
struct Frame {
    const Asset &asset;
    const Pose &pose;
    const WorldState &world;
    glm::dmat4 toEntity;
};

/// The shapes and lights of a frame, laid out for the shaders in raytrace/. What chooses the shader counts hidden
/// nodes too, as compiling another one on hiding a node would stall the view.
struct TracedScene {
    /// The most shapes that are tried one by one, with no tree.
    static constexpr size_t maxDirectShapes = 32;

    TracedScene(const Frame &frame, const StoredImages &images, std::span<const glm::vec4> grids);

    std::vector<glm::vec4> texels;
    /// Where the direct planes, spheres and cubes end, in the order of shapes.
    glm::ivec3 directEnds{0};
    glm::ivec2 solidTree{0}; ///< Its first texel, and the steps in a walk.
    glm::ivec2 voxelTree{0};
    glm::ivec2 lights{0}; ///< Their first texel, and how many there are.
    bool hasSolidTree = false;
    bool hasVoxelTree = false;
    bool hasTextures = false;
    bool reflects = false;
    int longestWalk = 0; ///< Of one ray through both trees, in loop iterations.
};

} // namespace Vitrine::RayTrace
