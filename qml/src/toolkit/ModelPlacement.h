#pragma once

#include "FrameBuilder.h"

#include <Vitrine/Engine.h>
#include <Vitrine/PunctualLight.h>

#include <Qt3DRender/QCamera>

namespace Vitrine {

/// Puts a toolkit scene's models, with its camera and its light, into the scene that an engine draws.
class ModelPlacement {
public:
    /// The engine must outlive this.
    explicit ModelPlacement(Engine &engine);

    /// Null shows none.
    void show(const FrameBuilder *built);

private:
    Qt3DCore::QEntity *m_root;
    Qt3DRender::QCamera *m_camera;
    Qt3DCore::QTransform *m_sunTransform = nullptr;
    PunctualLight *m_sun = nullptr;
    QList<QPointer<SceneEntity>> m_shown;
};

} // namespace Vitrine
