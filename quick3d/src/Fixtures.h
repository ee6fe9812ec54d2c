#pragma once

#include "QmlObjects.h"

#include <Scene/Model.h>

namespace Vitrine::Quick3D {

/// An asset's lights, and those of its cameras that a program has asked for.
class Fixtures {
public:
    Fixtures(const Model &model, ObjectFactory &factory, QQuick3DObject *root)
        : m_model(model), m_factory(factory), m_root(root) {}

    /// The length in Qt's scene of one of the asset's units. Light fades, and cameras clip, in those of the scene.
    double unitLength = 1;
    /// Of what is shown, for a camera that gives no far plane.
    Bounds bounds;

    /// Null if no shown node holds it.
    [[nodiscard]] QQuick3DObject *camera(int index);
    void update();

private:
    void updateLight(int node, DrivenObject &light) const;
    void updateCamera(int index, DrivenObject &camera) const;

    const Model &m_model;
    ObjectFactory &m_factory;
    QQuick3DObject *m_root;
    std::map<int, DrivenObject> m_lights;  ///< By node.
    std::map<int, DrivenObject> m_cameras; ///< By camera.
};

} // namespace Vitrine::Quick3D
