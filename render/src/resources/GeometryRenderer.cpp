#include <Vitrine/GeometryRenderer.h>

#include "GeometryUpload.h"

namespace Vitrine {

Qt3DRender::QGeometryRenderer *makeGeometryRenderer(const Geometry &geometry) {
    auto *owner = new Qt3DCore::QNode;
    BufferCache buffers(owner);
    Qt3DRender::QGeometryRenderer *renderer = makeGeometryRenderer(geometry, standardInputs(), buffers);
    owner->setParent(renderer);
    return renderer;
}

} // namespace Vitrine
