#include <Vitrine/GLTF2Material.h>

#include <Qt3DRender/QParameter>

namespace Vitrine {

struct GLTF2Material::Private {
    GLTF2MaterialProperties *properties = nullptr;
    QList<Qt3DRender::QParameter *> uniforms; ///< Kept here, as properties that are being deleted cannot be asked.
    QMetaObject::Connection lifetime;
};

GLTF2Material::GLTF2Material(GLTF2MaterialEffect *effect, GLTF2MaterialProperties *properties, QNode *parent)
    : QMaterial(parent), d(std::make_unique<Private>()) {
    setEffect(effect);
    bindProperties(properties);
}

GLTF2Material::~GLTF2Material() {
    disconnect(d->lifetime);
}

GLTF2MaterialProperties *GLTF2Material::boundProperties() const {
    return d->properties;
}

void GLTF2Material::bindProperties(GLTF2MaterialProperties *properties) {
    if (std::exchange(d->properties, properties) == properties)
        return;
    disconnect(d->lifetime);
    for (Qt3DRender::QParameter *uniform : std::exchange(d->uniforms, {}))
        removeParameter(uniform);
    if (properties) {
        if (!properties->parent())
            properties->setParent(this);
        d->uniforms = properties->uniforms();
        for (Qt3DRender::QParameter *uniform : std::as_const(d->uniforms))
            addParameter(uniform);
        d->lifetime = connect(properties, &QNode::nodeDestroyed, this, [this] { bindProperties(nullptr); });
    }
    emit boundPropertiesChanged();
}

} // namespace Vitrine
