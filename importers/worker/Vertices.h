#pragma once

#include "Conversion.h"

namespace Vitrine {

/// The attributes and morph targets of a mesh, but for its bones, as tightly packed floats.
[[nodiscard]] Geometry convertVertices(const aiMesh &mesh, bool forViewing);

/// Adds each vertex's four strongest bones, with weights that sum to one. `joints` numbers the mesh's bones, and
/// `ownJoint` is asked for the joint of a vertex that has none.
void addBones(Geometry &geometry, const aiMesh &mesh, const std::vector<int> &joints,
              const std::function<int()> &ownJoint);
/// assimp smooths all faces of a `.blend`, whatever it says. This flattens those that cannot have been meant smooth.
void sharpenCreases(Geometry &geometry, const aiMesh &mesh);

} // namespace Vitrine
