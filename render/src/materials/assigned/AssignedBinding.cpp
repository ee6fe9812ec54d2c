#include "AssignedBinding.h"

#include <Scene/Vertices.h>

namespace Vitrine {
namespace {

class AssignedBinding : public MaterialBinding {
public:
    explicit AssignedBinding(Qt3DRender::QMaterial *material) : m_material(material) {}

    [[nodiscard]] bool needsOwnEntity() const override { return true; }
    [[nodiscard]] bool ignoresVariants() const override { return true; }
    [[nodiscard]] bool isSorted() const override { return true; }
    bool update(const Material & /*material*/) override { return true; }

    const Geometry &completed(const Geometry &geometry) override {
        if (geometry.triangleCount() == 0 || geometry.attribute(Semantic::Normal))
            return geometry;
        const auto [entry, isNew] = m_withNormals.try_emplace(&geometry);
        if (isNew)
            entry->second = withFlatNormals(geometry);
        return entry->second;
    }

    Qt3DRender::QMaterial *createMaterial(const DrawVariant & /*variant*/) override {
        return m_material ? m_material.data() : new Qt3DRender::QMaterial;
    }

private:
    QPointer<Qt3DRender::QMaterial> m_material;
    std::map<const Geometry *, Geometry> m_withNormals;
};

} // namespace

std::unique_ptr<MaterialBinding> bindAssigned(Qt3DRender::QMaterial *material) {
    return std::make_unique<AssignedBinding>(material);
}

} // namespace Vitrine
