#pragma once

#include <Scene/ModelBounds.h>

namespace Vitrine {

/// One geometry of one node.
struct DrawMember {
    int node = 0;
    const Geometry *geometry = nullptr;
    int instance = -1;  ///< -1 for all of the node's placements.
    int order = 0;      ///< Its place among all that the scene draws.
    int placements = 1; ///< The node's instances, times its copies. A skinned geometry has only copies.

    bool operator==(const DrawMember &) const = default;
};

/// What one draw call can show: members of one material and one set of layers, and where they are now.
struct DrawGroup {
    enum class Kind {
        Instanced, ///< One geometry, at any number of placements.
        Merged,    ///< Several small geometries, each at one placement.
        Baked,     ///< One placement of a geometry that the processor has to deform, or whose shaders need a matrix.
    };
    /// A mirrored placement has its front faces clockwise, so it needs a call of its own.
    enum class Side : uint8_t { Plain, Mirrored, Hidden };

    Kind kind = Kind::Instanced;
    int material = -1;
    std::vector<int> layers;
    std::vector<DrawMember> members;

    std::vector<size_t> firstPlacements; ///< For each member.
    std::vector<glm::mat3x4> rows;       ///< The upper rows of each placement's matrix.
    std::vector<Side> sides;             ///< For each placement.
    std::array<size_t, 3> sideCounts{};
    BoundsTree bounds; ///< Of each member.

    // For a group of one member.
    glm::dmat4 placement{1}; ///< The identity, if it is skinned.
    std::vector<float> morphWeights;
    std::vector<glm::dmat4> joints;

    [[nodiscard]] bool shows(Side side) const { return sideCounts[size_t(side)] > 0; }
    /// Makes room for the members' placements, all hidden.
    void layOut();
    /// Takes a member's present state. `toSpace` leads from the model's world to the space that it is drawn in.
    void place(size_t member, const Model &model, ModelBounds &modelBounds, const glm::dmat4 &toSpace);
};

[[nodiscard]] inline bool mirrors(const glm::dmat4 &matrix) {
    return glm::determinant(glm::dmat3(matrix)) < 0;
}

[[nodiscard]] inline glm::mat3x4 upperRows(const glm::dmat4 &matrix) {
    return glm::transpose(glm::mat4x3(matrix));
}

} // namespace Vitrine
