#include "GlslBinding.h"

#include "MaterialProgram.h"
#include "OpenRender.h"
#include "ShaderRewrite.h"
#include "device/Device.h"

namespace Vitrine {

using namespace Qt3DRender;

namespace {

class GlslBinding : public MaterialBinding {
public:
    GlslBinding(const BindingSource &source, UserShader shader, MaterialProgram program)
        : m_context(source.context), m_owner(source.owner), m_material(source.material), m_shader(std::move(shader)),
          m_program(std::move(program)), m_parameters(source.owner) {
        uploadValues();
        OpenRender::bindSamplers(m_parameters, m_shader,
                                 [this](const GlslVariable &sampler) { return textureFor(sampler); });
        for (const auto &[block, bytes] : m_program.blocks) {
            auto *buffer = new Qt3DCore::QBuffer(m_owner);
            OpenRender::fillBlock(*buffer, block, bytes);
            m_parameters.set(rewrittenName(block.name), buffer);
        }
    }

    [[nodiscard]] std::vector<VertexInput> inputs() const override { return m_program.inputs; }
    [[nodiscard]] bool needsOwnEntity() const override { return true; }

    QMaterial *createMaterial(const DrawVariant &variant) override {
        // Where nothing is culled, gl_FrontFacing is left as the shader's own engine has it.
        const PassState state{.doubleSided = m_material.doubleSided,
                              .mirrored = variant.mirrored && !m_material.doubleSided,
                              .blended = m_program.isOpenRender};
        auto *material = new QMaterial;
        material->setEffect(
            makeDisplayEffect({makePass({}, m_context.program(m_program.vertex, m_program.fragment), state)}));
        m_parameters.addTo(material);
        material->addParameter(&m_context.origin);
        m_context.needs.displayValues = true;
        return material;
    }

    bool update(const Material &material) override {
        if (material.shading != m_material.shading || material.doubleSided != m_material.doubleSided ||
            material.properties.textures != m_material.properties.textures)
            return false;
        MaterialProgram next(m_shader, material);
        if (next.vertex != m_program.vertex || next.fragment != m_program.fragment)
            return false;
        for (const Diagnostic &diagnostic : next.diagnostics)
            m_context.report(diagnostic);
        m_program = std::move(next);
        uploadValues();
        return true;
    }

private:
    void uploadValues() {
        for (const auto &[name, value] : m_program.parameters)
            m_parameters.set(name, value);
    }

    QAbstractTexture *textureFor(const GlslVariable &sampler) {
        if (sampler.type == "samplerCube")
            return owned(OpenRender::makeBlackCubeMap());
        const TextureRef *reference = m_material.properties.texture(sampler.name);
        // A sampler that its engine does not know reads unit 0, which holds the material's texture.
        if (!reference && (!m_program.isOpenRender || OpenRender::samplerNames().indexOf(sampler.name) <= 0))
            reference = m_material.properties.texture(mainTextureName);
        QAbstractTexture *texture = reference ? textureAt(reference->texture) : nullptr;
        return texture ? texture : m_context.solidTexture(Qt::white);
    }

    QAbstractTexture *textureAt(int index) {
        const Asset &asset = m_context.asset();
        if (!m_program.isOpenRender || size_t(index) >= asset.textures.size())
            return m_context.texture(index, false);
        const Texture &texture = asset.textures[index];
        if (texture.image < 0)
            return nullptr;
        QAbstractTexture *&made = m_flipped[index];
        if (const QImage pixels = made ? QImage() : m_context.fittedPixels(asset.images[texture.image]);
            !pixels.isNull())
            made = owned(OpenRender::makeTexture(pixels, texture.sampler));
        return made;
    }

    QAbstractTexture *owned(QAbstractTexture *texture) const {
        texture->setParent(m_owner);
        return texture;
    }

    RenderContext &m_context;
    Qt3DCore::QNode *m_owner;
    Material m_material;
    UserShader m_shader;
    MaterialProgram m_program;
    Parameters m_parameters;
    std::map<int, QAbstractTexture *> m_flipped;
};

} // namespace

std::unique_ptr<MaterialBinding> bindGlsl(const BindingSource &source) {
    UserShader shader = shaderOf(std::get<GlslShading>(source.material.shading));
    MaterialProgram program(shader, source.material);
    for (const Diagnostic &diagnostic : program.diagnostics)
        source.context.report(diagnostic);
    if (hasErrors(program.diagnostics))
        return nullptr;
    if (const std::optional<Diagnostic> excess = shader.excessTextures(Device::get().textureUnits)) {
        source.context.report(*excess);
        return nullptr;
    }
    return std::make_unique<GlslBinding>(source, std::move(shader), std::move(program));
}

} // namespace Vitrine
