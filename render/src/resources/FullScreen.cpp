#include "FullScreen.h"

#include "GeometryUpload.h"

#include <Render/NodeTree.h>

namespace Vitrine {

Qt3DCore::QEntity *makeFullScreenEntity(Qt3DRender::QMaterial *material) {
    Geometry triangle;
    triangle.setAttribute(Semantic::Position, 0,
                          DataView::fromFloats(std::vector<glm::vec2>{{-1, -1}, {3, -1}, {-1, 3}}));
    // Large enough that frustum culling keeps it.
    triangle.bounds = {glm::dvec3(-1e15), glm::dvec3(1e15)};
    auto *entity = new Qt3DCore::QEntity;
    BufferCache buffers(entity);
    markInternal(entity);
    // Under its usual name, Qt3D's picking would take the triangle for a thing in the scene.
    entity->addComponent(makeGeometryRenderer(triangle, {{"corner", Semantic::Position}}, buffers));
    entity->addComponent(material);
    return entity;
}

} // namespace Vitrine
