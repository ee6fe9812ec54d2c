#pragma once

#include "ShadowPlan.h"
#include "passes/Branches.h"

#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/qsubtreeenabler.h>

namespace Vitrine {

/// The stages that do not depend on the camera: shadow maps, and the soft shadow on the ground. Nothing is made
/// until it is used.
class DepthMaps : public Qt3DRender::QSubtreeEnabler {
public:
    /// Its stages read `parameters`, and it adds the maps to them.
    DepthMaps(Parameters &parameters, Branch::Node *parent);

    /// With `alwaysBound`, shaders can sample the atlas even when it has no maps.
    void setShadows(const ShadowPlan &plan, bool alwaysBound);
    void setGround(const std::optional<Ground> &ground);
    [[nodiscard]] bool isEmpty() const { return !m_hasShadows && !m_hasGround; }

private:
    class Atlas;

    void addGroundStages();

    Parameters &m_parameters;
    Qt3DRender::QRenderStateSet *m_casting;
    Atlas *m_shadows = nullptr;
    Atlas *m_heights = nullptr;
    QSubtreeEnabler *m_occlusion = nullptr;
    bool m_hasShadows = false;
    bool m_hasGround = false;
};

} // namespace Vitrine
