#pragma once

#include "ImportContext.h"

namespace Vitrine::Yaml {

/// Gives each node that has a shape a mesh like it, with the format's texture coordinates. Shapes of one kind share
/// their vertices, and a mesh too if their material is the same.
void addStandInMeshes(Asset &asset, const ImportContext &context);

} // namespace Vitrine::Yaml
