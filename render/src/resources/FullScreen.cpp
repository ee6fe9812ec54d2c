#include "FullScreen.h"

#include "GeometryUpload.h"

namespace Vitrine {

Qt3DCore::QEntity *makeFullScreenEntity(Qt3DRender::QMaterial *material) {
    Geometry triangle;
    triangle.setAttribute(Semantic::Position, 0,
                          DataView::fromFloats(std::vector<glm::vec2>{{-1, -1}, {3, -1}, {-1, 3}}));
    // Large enough that frustum culling keeps it.
    triangle.bounds = {glm::dvec3(-1e15), glm::dvec3(1e15)};
    auto *entity = new Qt3DCore::QEntity;
    BufferCache buffers(entity);
    entity->addComponent(makeGeometryRenderer(triangle, standardInputs(), buffers));
    entity->addComponent(material);
    return entity;
}

} // namespace Vitrine
