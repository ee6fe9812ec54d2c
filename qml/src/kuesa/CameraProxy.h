#pragma once

#include "PoseEditor.h"

#include <Qt3DRender/QCamera>

namespace Vitrine {

/// Gives the camera the lens of the node's camera, and keeps its position and view centre in line with its transform.
void linkCamera(PoseEditor &editor, int node, Qt3DRender::QCamera *camera);

/// The bounds are in the space of the camera's parent.
void frameBounds(Qt3DRender::QCamera *camera, const Bounds &bounds);

} // namespace Vitrine
