#include "Fixtures.h"

#include "Shortfalls.h"

#include <Vitrine/QtMath.h>

#include <glm/gtc/matrix_transform.hpp>

#include <numbers>

namespace Vitrine::Quick3D {

QQuick3DObject *Fixtures::camera(int index) {
    if (!m_model.viewpointOfCamera(index))
        return nullptr;
    DrivenObject &camera = m_cameras[index];
    if (!camera.object) {
        // Qt's orthographic camera is sized by the pixels of the view.
        camera.object =
            m_factory.make(m_model.pose().cameras[index].orthographic ? "CustomCamera" : "PerspectiveCamera", m_root);
        camera.object->setObjectName(m_model.pose().cameras[index].name);
        updateCamera(index, camera);
    }
    return camera.object;
}

void Fixtures::update() {
    constexpr std::array types{"DirectionalLight", "PointLight", "SpotLight"};
    for (const int node : m_model.lightNodes()) {
        if (m_lights.size() < maxLights && !m_lights.contains(node)) {
            const Light &light = m_model.pose().lights[m_model.asset().nodes[node].light];
            m_lights[node] = {m_factory.make(types[size_t(light.type)], m_root)};
        }
    }
    for (auto &[node, light] : m_lights)
        updateLight(node, light);
    for (auto &[index, camera] : m_cameras)
        updateCamera(index, camera);
}

void Fixtures::updateLight(int node, DrivenObject &light) const {
    const Light &source = m_model.pose().lights[m_model.asset().nodes[node].light];
    const Viewpoint place = Viewpoint::placedBy(m_model.matrix(node));
    // Qt does not divide diffuse light by π.
    double brightness = source.intensity / std::numbers::pi;
    if (source.type != Light::Type::Directional) {
        // Qt takes a ten-thousandth of this factor on the square of the distance.
        light.set({{"constantFade", 0.0}, {"linearFade", 0.0}, {"quadraticFade", 1.0}});
        brightness *= 1e-4 * unitLength * unitLength;
    }
    if (source.type == Light::Type::Spot)
        light.set({{"coneAngle", 2 * glm::degrees(source.outerConeAngle)},
                   {"innerConeAngle", 2 * glm::degrees(source.innerConeAngle)}});
    light.set({{"visible", m_model.isShown(node)},
               {"position", toQt(place.position)},
               {"rotation", toQt(place.rotation)},
               {"color", colorForQt({source.color, 1})},
               {"brightness", brightness},
               {"castsShadow", source.shadow && source.shadow->casts}});
}

void Fixtures::updateCamera(int index, DrivenObject &camera) const {
    const std::optional<Viewpoint> view = m_model.viewpointOfCamera(index);
    if (!view)
        return;
    // The user's scene may hold more than the asset.
    constexpr double furthest = 1e5;
    const double nearPlane = unitLength * (view->lens.nearPlane > 0 ? view->lens.nearPlane : bounds.radius() / 100);
    const double farPlane = view->lens.farPlane > 0 ? unitLength * view->lens.farPlane : furthest * nearPlane;
    // Versions of Qt differ on whether a camera's scale counts, so it has none in the scene.
    camera.set({{"position", toQt(view->position)},
                {"rotation", toQt(view->rotation)},
                {"scale", toQt(glm::dvec3(unitLength > 0 ? 1 / unitLength : 1))}});
    if (view->lens.orthographic) {
        const glm::dvec2 half = unitLength * view->lens.halfSize;
        camera.set({{"projection",
                     toQt(glm::ortho(-half.x, half.x, -half.y, half.y, unitLength * view->lens.nearPlane, farPlane))}});
    } else {
        camera.set(
            {{"fieldOfView", glm::degrees(view->lens.verticalFov)}, {"clipNear", nearPlane}, {"clipFar", farPlane}});
    }
}

} // namespace Vitrine::Quick3D
