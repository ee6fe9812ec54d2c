#pragma once

#include <Vitrine/GLTF2Material.h>

#include <QQmlEngine>

// The base classes of generated materials, so that QML and its tools know their properties.
namespace Vitrine {

struct GLTF2MaterialForeign {
    Q_GADGET
    QML_FOREIGN(Vitrine::GLTF2Material)
    QML_NAMED_ELEMENT(GLTF2Material)
    QML_UNCREATABLE("materialgen writes a material class for each description")
};

struct GLTF2MaterialEffectForeign {
    Q_GADGET
    QML_FOREIGN(Vitrine::GLTF2MaterialEffect)
    QML_NAMED_ELEMENT(GLTF2MaterialEffect)
    QML_UNCREATABLE("materialgen writes an effect class for each description")
};

struct GLTF2MaterialPropertiesForeign {
    Q_GADGET
    QML_FOREIGN(Vitrine::GLTF2MaterialProperties)
    QML_NAMED_ELEMENT(GLTF2MaterialProperties)
    QML_UNCREATABLE("materialgen writes a properties class for each description")
};

} // namespace Vitrine
