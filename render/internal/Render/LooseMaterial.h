#pragma once

#include <Render/SceneGuest.h>

#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QMaterial>

namespace Vitrine {

/// Makes a QMaterial draw PBR values on any mesh that has Qt3D's attribute names. It sets that material's effect.
class VITRINE_API LooseMaterial : public SceneGuest {
public:
    /// The material outlives this.
    explicit LooseMaterial(Qt3DRender::QMaterial &front);
    ~LooseMaterial() override;

    /// `textures` gives what each of the material's texture names stands for.
    void show(Material material, const std::function<Qt3DRender::QAbstractTexture *(const QString &)> &textures);

    [[nodiscard]] SceneNeeds needs() const override;
    void drawWith(const DrawOptions &options) override;

private:
    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine
