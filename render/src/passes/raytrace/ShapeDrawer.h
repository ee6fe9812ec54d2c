#pragma once

#include "StoredImages.h"
#include "resources/Textures.h"

#include <Scene/Model.h>

#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometryView>

namespace Vitrine {

/// Draws an asset's shapes and its sky by tracing a ray for each sample of the view, and writes their depth.
class ShapeDrawer {
public:
    ShapeDrawer(RenderContext &context, bool section, Qt3DCore::QEntity *parent);

    /// `toEntity` leads from the model's world to the parent's space.
    void update(const Model &model, const glm::dmat4 &toEntity);

private:
    [[nodiscard]] Qt3DRender::QEffect *effectFor(const QByteArrayList &defines, bool inPasses);

    RenderContext &m_context;
    Qt3DCore::QEntity *m_parent;
    Parameters m_parameters;
    bool m_section;
    DataTexture *m_data;
    Qt3DRender::QMaterial *m_material = nullptr;
    Qt3DCore::QGeometryView *m_triangle = nullptr;
};

} // namespace Vitrine
