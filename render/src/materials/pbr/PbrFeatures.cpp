#include "PbrFeatures.h"

#include <algorithm>

namespace Vitrine {
namespace {

/// As many as core/default.vert hands on.
constexpr size_t maxTexCoordSets = 4;
/// The environment, the albedo table and the shadow maps. Transmission takes one more.
constexpr int lightingSamplers = 3;

/// A part of the shader that is there only if its factor can be above zero.
struct Layer {
    const char *define;
    const char *factor;
    std::vector<QByteArrayView> prefixes; ///< Of the names of its values and textures.
};

const std::vector<Layer> optionalLayers{
    {"CLEARCOAT", "clearcoatFactor", {"clearcoat"}},
    {"SHEEN", "sheenColorFactor", {"sheen"}},
    {"TRANSMISSION", "transmissionFactor", {"transmission", "thickness", "attenuation"}},
    {"DISPERSION", "dispersion", {"dispersion"}},
    {"TRANSLUCENCY", "diffuseTransmissionFactor", {"diffuseTransmission", "thickness", "attenuation"}},
    {"IRIDESCENCE", "iridescenceFactor", {"iridescence"}},
    {"ANISOTROPY", "anisotropyStrength", {"anisotropy"}},
};

/// The values and textures that any of an asset's animations drives.
class AnimatedProperties : public SharedState {
public:
    explicit AnimatedProperties(RenderContext &context) {
        for (const Animation &animation : context.asset().animations) {
            for (const Channel &channel : animation.channels) {
                if (const auto *target = std::get_if<MaterialTarget>(&channel.target); target && !target->custom)
                    m_names.emplace(target->material, target->name);
            }
        }
    }

    [[nodiscard]] bool contains(int material, const QString &name) const { return m_names.contains({material, name}); }

private:
    std::set<std::pair<int, QString>> m_names;
};

} // namespace

PbrFeatures::PbrFeatures(const Material &material, int index, RenderContext &context, int maxSamplers)
    : alphaMode(material.alphaMode), doubleSided(material.doubleSided),
      specularGlossiness(usesSpecularGlossiness(material)), receivesShadows(material.receivesShadows),
      texCoordSets(context.texCoordSets) {
    const auto &animated = context.shared<AnimatedProperties>();
    const auto *shading = std::get_if<PbrShading>(&material.shading);
    unlit = shading && shading->unlit;
    for (const Layer &layer : optionalLayers) {
        const bool aboveZero = pbrValue(material, layer.factor).toVec4(glm::vec4(0)) != glm::vec4(0);
        if (!unlit && (aboveZero || animated.contains(index, layer.factor)))
            layers.insert(layer.define);
    }

    const auto leaveOut = [&](const PbrTexture &slot, const QString &reason) {
        context.report(
            {Severity::Warning, material.place,
             QString("the material \"%1\" is drawn without its %2, as %3").arg(material.name, slot.name, reason)});
    };
    const int room = maxSamplers - lightingSamplers - int(transmits());
    for (const PbrTexture &slot : pbrTextures()) {
        const TextureRef *reference = material.properties.texture(slot.name);
        if (!reference || !reads(slot.name) || !context.texture(reference->texture, slot.srgb))
            continue;
        const size_t input = std::ranges::find(texCoordSets, reference->texCoord) - texCoordSets.begin();
        if (std::ssize(textures) >= room) {
            leaveOut(slot, QString("this device has room for only %1 of its textures").arg(room));
        } else if (input == maxTexCoordSets) {
            leaveOut(slot, QString("a material can use at most %1 sets of texture coordinates").arg(maxTexCoordSets));
        } else {
            if (input == texCoordSets.size())
                texCoordSets.push_back(reference->texCoord);
            const bool moves = reference->matrix() != glm::mat3(1) || animated.contains(index, slot.name);
            textures.push_back({&slot, int(input), moves});
        }
    }
    hasSpareSampler = std::ssize(textures) < room;
    // Without tangents, anisotropy takes its direction from the coordinates.
    if (texCoordSets.empty() && layers.contains("ANISOTROPY"))
        texCoordSets.push_back(0);
}

bool PbrFeatures::reads(QByteArrayView name) const {
    const auto startsWithAny = [&](const std::vector<QByteArrayView> &prefixes) {
        return std::ranges::any_of(prefixes, [&](QByteArrayView prefix) { return name.startsWith(prefix); });
    };
    if (startsWithAny({"baseColor", "diffuseFactor", "diffuseTexture"}))
        return specularGlossiness == name.startsWith("diffuse");
    if (unlit)
        return false;
    if (startsWithAny({"gloss", "specularGlossiness"}))
        return specularGlossiness;
    if (startsWithAny({"metallic", "roughness", "specular"}))
        return !specularGlossiness;
    const auto owns = [&](const Layer &layer) { return startsWithAny(layer.prefixes); };
    return std::ranges::none_of(optionalLayers, owns) || std::ranges::any_of(optionalLayers, [&](const Layer &layer) {
               return owns(layer) && layers.contains(layer.define);
           });
}

bool PbrFeatures::usesTangents() const {
    return layers.contains("ANISOTROPY") || std::ranges::any_of(textures, [](const TextureUse &use) {
               return QLatin1String(use.slot->name).endsWith(u"normalTexture", Qt::CaseInsensitive);
           });
}

QByteArrayList PbrFeatures::defines() const {
    QByteArrayList defines(layers.begin(), layers.end());
    if (alphaMode != AlphaMode::Opaque)
        defines << (alphaMode == AlphaMode::Mask ? "MASK" : "BLEND");
    if (unlit)
        defines << "UNLIT";
    if (specularGlossiness)
        defines << "SPECULAR_GLOSSINESS";
    QByteArray uniforms = "TEXTURE_UNIFORMS";
    for (const TextureUse &use : textures) {
        const QByteArray name = use.slot->name;
        const QByteArray input = "texCoord" + (use.input > 0 ? QByteArray::number(use.input) : QByteArray());
        defines << name + "Uv " + (use.moves ? '(' + name + "Transform * vec3(" + input + ", 1.0)).xy" : input);
        uniforms += " uniform sampler2D " + name + (use.moves ? "; uniform mat3 " + name + "Transform;" : ";");
    }
    return defines << uniforms;
}

bool PbrFeatures::covers(const PbrFeatures &other) const {
    const auto coversUse = [](const TextureUse &mine, const TextureUse &theirs) {
        return mine.slot == theirs.slot && mine.input == theirs.input && (mine.moves || !theirs.moves);
    };
    return alphaMode == other.alphaMode && doubleSided == other.doubleSided && unlit == other.unlit &&
           receivesShadows == other.receivesShadows && specularGlossiness == other.specularGlossiness &&
           texCoordSets == other.texCoordSets && transmits() == other.transmits() &&
           std::ranges::includes(layers, other.layers) && std::ranges::equal(textures, other.textures, coversUse);
}

} // namespace Vitrine
