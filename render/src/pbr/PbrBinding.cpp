#include "PbrBinding.h"

#include "Effects.h"
#include "Shaders.h"

#include <Vitrine/PbrModel.h>

namespace Vitrine {
namespace {

class PbrBinding : public MaterialBinding {
public:
    explicit PbrBinding(const BindingSource &source)
        : m_context(source.context), m_material(source.material), m_parameters(source.owner) {
        upload();
    }

    [[nodiscard]] bool isSorted() const override { return m_material.alphaMode == AlphaMode::Blend; }

    Qt3DRender::QMaterial *createMaterial(const DrawVariant &variant) override {
        QByteArrayList defines = variant.defines;
        if (const auto *pbr = std::get_if<PbrShading>(&m_material.shading); pbr && pbr->unlit)
            defines << "UNLIT";
        auto *program = m_context.program(builtInShader("core/default.vert", variant.defines),
                                          builtInShader("pbr/plain.frag", defines));
        auto *material = new Qt3DRender::QMaterial;
        material->setEffect(
            makeEffect({makePass(isSorted() ? Stage::transparent : Stage::opaque, program,
                                 {m_material.doubleSided, variant.mirrored, isSorted(), !isSorted()})}));
        m_parameters.addTo(material);
        return material;
    }

    bool update(const Material &material) override {
        if (material.alphaMode != m_material.alphaMode || material.doubleSided != m_material.doubleSided)
            return false;
        m_material = material;
        upload();
        return true;
    }

private:
    void upload() {
        const TextureRef *reference = m_material.properties.texture("baseColorTexture");
        auto *texture = reference ? m_context.texture(reference->texture, true) : nullptr;
        m_parameters.set("baseColorTexture", texture ? texture : m_context.solidTexture(Qt::white));
        m_parameters.set("baseColorFactor", toUniform(pbrValue(m_material, "baseColorFactor")));
    }

    RenderContext &m_context;
    Material m_material;
    Parameters m_parameters;
};

} // namespace

std::unique_ptr<MaterialBinding> bindPbr(const BindingSource &source) {
    return std::make_unique<PbrBinding>(source);
}

} // namespace Vitrine
