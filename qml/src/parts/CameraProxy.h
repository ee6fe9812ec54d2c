#pragma once

#include "PoseEditor.h"

#include <Vitrine/ViewCamera.h>

#include <Qt3DRender/QCamera>

namespace Vitrine {

/// Gives the camera the lens of the node's camera, and keeps its position and view centre in line with its transform.
void linkCamera(PoseEditor &editor, int node, Qt3DRender::QCamera *camera);

/// The bounds are in the space of the camera's parent.
void frameBounds(Qt3DRender::QCamera *camera, const Bounds &bounds);

/// Moves a Qt3D camera as a view's own would be moved. Its view centre is the target.
void steerCamera(Qt3DRender::QCamera *camera, const std::function<void(ViewCamera &)> &move);

} // namespace Vitrine
