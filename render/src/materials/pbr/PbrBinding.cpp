#include "PbrBinding.h"

#include "PbrDefines.h"
#include "PbrFeatures.h"
#include "resources/Effects.h"
#include "resources/NoReflection.h"
#include "resources/Shaders.h"

#include <glm/gtc/type_ptr.hpp>

#include <QMatrix3x3>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

// Each parameter is a node that Qt3D must track, so a material's values share one array: the alpha cutoff, and then
// the values of the model in its order.

QVariant packedValues(const Material &material) {
    QVariantList packed{QVector4D(material.alphaCutoff, 0, 0, 0)};
    for (const PbrValue &value : pbrValues()) {
        const auto own = material.properties.values.find(value.name);
        const glm::vec4 fallback = value.fallback.toVec4();
        packed << toUniform(own == material.properties.values.end() ? fallback : own->second.toVec4(fallback));
    }
    return packed;
}

class PbrBinding : public MaterialBinding {
public:
    explicit PbrBinding(const BindingSource &source)
        : m_context(source.context), m_index(source.index), m_features(featuresOf(source.material)),
          m_parameters(source.owner) {
        upload(source.material);
    }

    [[nodiscard]] std::vector<VertexInput> inputs() const override {
        std::vector<VertexInput> inputs = standardInputs(m_features.texCoordSets);
        std::erase_if(inputs, [&](const VertexInput &input) {
            return input.semantic == Semantic::Tangent && !m_features.usesTangents();
        });
        return inputs;
    }

    [[nodiscard]] bool isSorted() const override { return isBlended() || m_features.transmits(); }
    [[nodiscard]] bool showsChannels() const override { return true; }

    QMaterial *createMaterial(const DrawVariant &variant) override {
        const QByteArrayList defines = fragmentDefines(variant);
        const bool casts = variant.options.castsShadows;
        const QByteArray key =
            "pbr " + defines.join(',') + ' ' + variant.key() + char('0' + m_features.doubleSided + 2 * casts);
        auto *material = new QMaterial;
        material->setEffect(m_context.effect(key, [&] {
            const PassState state{.doubleSided = m_features.doubleSided,
                                  .mirrored = variant.mirrored,
                                  .blended = isShaded(variant) && isBlended(),
                                  .sizesPoints = variant.drawsPoints()};
            QEffect *effect = makeEffect({makePass(stage(variant), program(variant, "pbr/pbr.frag", defines), state)},
                                         casts ? depthPass(variant) : nullptr);
            if (defines.contains("REFLECTION"))
                addNoReflection(effect);
            return effect;
        }));
        m_parameters.addTo(material);
        if (variant.drawsPoints())
            material->addParameter(new QParameter("pointSpacing", m_context.asset().pointSpacing));
        m_context.needs.environment |= isLit(variant);
        m_context.needs.transmission |= isLit(variant) && m_features.transmits();
        return material;
    }

    bool update(const Material &material) override {
        if (!m_features.covers(featuresOf(material)))
            return false;
        upload(material);
        return true;
    }

private:
    [[nodiscard]] PbrFeatures featuresOf(const Material &material) const {
        return {material, m_index, m_context, m_context.unitsForMaterials()};
    }

    [[nodiscard]] static bool isShaded(const DrawVariant &variant) { return variant.options.view == Look::Shaded; }
    [[nodiscard]] bool isBlended() const { return m_features.alphaMode == AlphaMode::Blend; }
    [[nodiscard]] bool isLit(const DrawVariant &variant) const { return !m_features.unlit && canBeLit(variant); }

    [[nodiscard]] const char *stage(const DrawVariant &variant) const {
        if (isLit(variant) && m_features.transmits())
            return Stage::transmissive;
        return isShaded(variant) && isBlended() ? Stage::transparent : Stage::opaque;
    }

    [[nodiscard]] QByteArrayList materialDefines(const DrawVariant &variant) const {
        return m_features.defines() + inputDefines(variant);
    }

    [[nodiscard]] QByteArrayList fragmentDefines(const DrawVariant &variant) const {
        DrawOptions options = variant.options;
        options.receivesShadows &= m_features.receivesShadows;
        options.reflection &= m_features.hasSpareSampler;
        QByteArrayList defines = materialDefines(variant) + viewDefines(options, isLit(variant));
        if (m_context.asset().toneMapping == ToneMapping::Display)
            defines << "DISPLAY_ASSET";
        return defines;
    }

    [[nodiscard]] QShaderProgram *program(const DrawVariant &variant, const QString &fragment,
                                          const QByteArrayList &defines) const {
        return m_context.program(builtInShader("core/default.vert", variant.defines),
                                 builtInShader(fragment, defines + valueDefines()));
    }

    [[nodiscard]] QRenderPass *depthPass(const DrawVariant &variant) const {
        const bool solid = m_features.alphaMode == AlphaMode::Opaque && !m_features.transmits();
        return makePass(Stage::opaque, program(variant, "pbr/depth.frag",
                                               solid ? QByteArrayList{"TEXTURE_UNIFORMS"} : materialDefines(variant)));
    }

    void upload(const Material &material) {
        m_parameters.set("materialValues[0]", packedValues(material));
        for (const PbrFeatures::TextureUse &use : m_features.textures) {
            const TextureRef &reference = *material.properties.texture(use.slot->name);
            m_parameters.set(use.slot->name, m_context.texture(reference.texture, use.slot->srgb));
            if (use.moves) {
                const QMatrix3x3 matrix(glm::value_ptr(glm::transpose(reference.matrix())));
                m_parameters.set(use.slot->name + QString("Transform"), QVariant::fromValue(matrix));
            }
        }
    }

    RenderContext &m_context;
    int m_index;
    PbrFeatures m_features;
    Parameters m_parameters;
};

} // namespace

std::unique_ptr<MaterialBinding> bindPbr(const BindingSource &source) {
    return std::make_unique<PbrBinding>(source);
}

} // namespace Vitrine
