#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/MaterialDescription.h>

#include <Qt3DRender/QEffect>

#include <memory>

namespace Vitrine {

struct DrawVariant;

/// The techniques and passes of a material description, for the stages of a ForwardRenderer.
class VITRINE_API GLTF2MaterialEffect : public Qt3DRender::QEffect {
    Q_OBJECT
    Q_PROPERTY(bool opaque READ isOpaque WRITE setOpaque NOTIFY opaqueChanged)
    Q_PROPERTY(bool doubleSided READ isDoubleSided WRITE setDoubleSided NOTIFY doubleSidedChanged)
    Q_PROPERTY(
        bool alphaCutoffEnabled READ isAlphaCutoffEnabled WRITE setAlphaCutoffEnabled NOTIFY alphaCutoffEnabledChanged)

public:
    ~GLTF2MaterialEffect() override;

    /// How passes of type `TransparentAndOpaque` are drawn. True by default.
    [[nodiscard]] bool isOpaque() const;
    void setOpaque(bool opaque);

    /// Whether passes that leave `cull` alone draw back faces too. False by default.
    [[nodiscard]] bool isDoubleSided() const;
    void setDoubleSided(bool doubleSided);

    /// Chooses between the layers `hasAlphaCutoff` and `noHasAlphaCutoff` of shader graphs. False by default.
    [[nodiscard]] bool isAlphaCutoffEnabled() const;
    void setAlphaCutoffEnabled(bool on);

Q_SIGNALS:
    void alphaCutoffEnabledChanged(bool on);
    void opaqueChanged(bool opaque);
    void doubleSidedChanged(bool doubleSided);

protected:
    GLTF2MaterialEffect(const MaterialDescription &description, Qt3DCore::QNode *parent);

private:
    friend class CustomBinding;

    /// Keeps only the device's techniques, and makes their default vertex shader skin, morph and instance.
    /// A clock, unless it is null, stands in for Qt3D's `time`.
    void adaptTo(const DrawVariant &variant, Qt3DRender::QParameter *clock);

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine
