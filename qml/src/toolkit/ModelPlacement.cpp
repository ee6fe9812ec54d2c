#include "ModelPlacement.h"

#include <Render/NodeTree.h>
#include <Render/RenderView.h>
#include <Vitrine/QtMath.h>

namespace Vitrine {

ModelPlacement::ModelPlacement(Engine &engine) : m_root(engine.root()), m_camera(new Qt3DRender::QCamera(m_root)) {
    engine.renderer()->setCamera(m_camera);
    RenderView::of(*engine.renderer()).followsCamera = false;
}

void ModelPlacement::show(const FrameBuilder *built) {
    const QList<QPointer<SceneEntity>> before = std::exchange(m_shown, {});
    for (const SceneModel *model : built ? built->models : QList<QPointer<SceneModel>>()) {
        if (SceneEntity *parts = model ? model->sceneEntity() : nullptr) {
            componentOf<Qt3DCore::QTransform>(parts)->setMatrix(toQt(glm::dmat4(model->worldMatrix())));
            parts->setParent(m_root);
            parts->setEnabled(true);
            m_shown << parts;
        }
    }
    for (const QPointer<SceneEntity> &parts : before) {
        if (parts && !m_shown.contains(parts))
            parts->setEnabled(false);
    }
    if (m_shown.isEmpty())
        return;

    m_camera->transform()->setTranslation(toQt(built->viewpoint.position));
    m_camera->transform()->setRotation(toQt(built->viewpoint.rotation));
    m_camera->lens()->setProjectionMatrix(toQt(glm::dmat4(built->frame.projection)));

    if (!m_sun) {
        auto *entity = new Qt3DCore::QEntity;
        entity->addComponent(m_sunTransform = new Qt3DCore::QTransform);
        entity->addComponent(m_sun = new PunctualLight);
        m_sun->setType(PunctualLight::Directional);
        entity->setParent(m_root);
    }
    const DrawFrame::Light light = built->frame.light.value_or(DrawFrame::Light());
    m_sun->setColor(QColor::fromRgbF(light.diffuse.r, light.diffuse.g, light.diffuse.b));
    m_sunTransform->setRotation(toQt(Viewpoint::lookingAt({0, 0, 0}, light.direction).rotation));
}

} // namespace Vitrine
