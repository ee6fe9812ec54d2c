#pragma once

#include <Vitrine/Pose.h>

#include <memory>

namespace Vitrine {

/// One geometry of a node, as a pose shows it.
struct PosedGeometry {
    int index = 0; ///< In the node's mesh.
    const Geometry *stored = nullptr;
    std::vector<glm::dmat4> placements; ///< Into the world, for each time that it is drawn.
    std::unique_ptr<Geometry> moved{};  ///< Null unless it is morphed or skinned.

    [[nodiscard]] const Geometry &geometry() const { return moved ? *moved : *stored; }
};

/// The node's geometries that have positions and are not hidden: all, or the one of index `only`.
[[nodiscard]] VITRINE_API std::vector<PosedGeometry> posedGeometries(const Asset &asset, const Pose &pose,
                                                                     const WorldState &world, int node, int only = -1);

} // namespace Vitrine
