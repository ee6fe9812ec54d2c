#pragma once

#include <Vitrine/PunctualLight.h>

namespace Vitrine::Kuesa {

/// A component that lights PBR materials from far away.
class VITRINE_API DirectionalLight : public Vitrine::PunctualLight {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit DirectionalLight(Qt3DCore::QNode *parent = nullptr);
};

/// A component that lights PBR materials from its entity.
class VITRINE_API PointLight : public Vitrine::PunctualLight {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit PointLight(Qt3DCore::QNode *parent = nullptr);
};

/// A component that lights PBR materials within a cone.
class VITRINE_API SpotLight : public Vitrine::PunctualLight {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit SpotLight(Qt3DCore::QNode *parent = nullptr);
};

} // namespace Vitrine::Kuesa
