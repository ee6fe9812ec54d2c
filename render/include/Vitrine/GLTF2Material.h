#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/GLTF2MaterialEffect.h>
#include <Vitrine/GLTF2MaterialProperties.h>

#include <Qt3DRender/QMaterial>

namespace Vitrine {

/// A Qt3D material that feeds the values of a properties object to the shaders of an effect.
class VITRINE_API GLTF2Material : public Qt3DRender::QMaterial {
    Q_OBJECT

public:
    ~GLTF2Material() override;

    /// Null after the properties were deleted.
    [[nodiscard]] GLTF2MaterialProperties *boundProperties() const;

Q_SIGNALS:
    void boundPropertiesChanged();

protected:
    /// An effect or properties with no parent become children of the material.
    GLTF2Material(GLTF2MaterialEffect *effect, GLTF2MaterialProperties *properties, Qt3DCore::QNode *parent);

    void bindProperties(GLTF2MaterialProperties *properties);

private:
    friend struct MaterialType;

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine
