#pragma once

#include "Pyramid.h"

#include <Vitrine/Viewpoint.h>

#include <Qt3DCore/QTransform>
#include <Qt3DRender/QCameraLens>
#include <Qt3DRender/QLayerFilter>

namespace Vitrine {

/// The scene as a view's camera sees it in a plane. A point of the plane finds its reflection at its own place in the
/// picture.
class Mirror {
public:
    struct Plane {
        glm::dvec4 equation{0}; ///< Its dot product with a point is that point's height above it.
        QList<Qt3DRender::QLayer *> layers;
    };

    /// It sets `kuesa_reflectionPlane` in the parameters.
    Mirror(Branch::Node *parent, Parameters &parameters);

    /// Draws from behind the plane, into the first level.
    [[nodiscard]] Branch::Node *scene() const { return m_layers; }
    [[nodiscard]] Pyramid &pyramid() const { return *m_pyramid; }

    void resize(const QSize &size) const;
    /// With no plane, nothing is reflected. The view has a fixed projection.
    void place(const std::optional<Plane> &plane, const Viewpoint &view);
    /// Off, the picture stays as it is.
    void setDrawing(bool on);

private:
    Parameters &m_parameters;
    Pyramid *m_pyramid;
    Qt3DCore::QEntity *m_camera = new Qt3DCore::QEntity;
    Qt3DCore::QTransform *m_transform = new Qt3DCore::QTransform;
    Qt3DRender::QCameraLens *m_lens = new Qt3DRender::QCameraLens;
    Qt3DRender::QLayerFilter *m_layers = nullptr;
    bool m_hasPlane = false;
    bool m_draws = true;
};

} // namespace Vitrine
