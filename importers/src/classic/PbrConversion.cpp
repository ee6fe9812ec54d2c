#include "PbrConversion.h"

#include "ClassicImages.h"

#include <Vitrine/ImageDecoding.h>
#include <Vitrine/Parallel.h>

#include <glm/gtc/color_space.hpp>

#include <set>

namespace Vitrine {
namespace {

constexpr float plainRoughness = 0.55F;

/// What the geometries that use a material have.
struct Usage {
    bool used = false;
    bool tinted = false;     ///< Vertex colours take the place of the material's.
    bool allUnshaded = true; ///< Points and lines with no normals.
    std::set<int> texCoordSets;
};

bool isGrey(const glm::vec3 &color) {
    const float brightest = std::max({color.r, color.g, color.b});
    return brightest - std::min({color.r, color.g, color.b}) <= 0.05F * brightest;
}

/// Exporters leave any colour in a material whose vertices are painted, black included. But a white layer is one that
/// nobody painted, and a grey one shades a coloured material.
bool replacesMaterialColor(const Geometry &geometry, const Material &material) {
    const DataView *colors = geometry.attribute(Semantic::Color);
    if (!colors || material.properties.values.contains("$mat.placeholder"))
        return colors;
    const bool isColored = !isGrey(material.properties.value("$clr.diffuse", glm::vec3(1)).toVec4());
    for (size_t vertex = 0; vertex < colors->count; ++vertex) {
        if (const glm::vec3 color = colors->at(vertex); !isGrey(color) || (!isColored && color.g < 0.99F))
            return true;
    }
    return false;
}

std::vector<Usage> usagesOf(Asset &asset) {
    std::vector<Usage> usages(asset.materials.size());
    std::map<int, int> copies;
    for (Mesh &mesh : asset.meshes) {
        for (Geometry &geometry : mesh.geometries) {
            if (geometry.material < 0)
                continue;
            const bool tinted = replacesMaterialColor(geometry, asset.materials[geometry.material]);
            if (usages[geometry.material].used && usages[geometry.material].tinted != tinted) {
                const auto [copy, isNew] = copies.try_emplace(geometry.material, int(usages.size()));
                if (isNew) {
                    usages.emplace_back();
                    asset.materials.push_back(Material(asset.materials[geometry.material]));
                }
                geometry.material = copy->second;
            }
            Usage &usage = usages[geometry.material];
            usage.used = true;
            usage.tinted = tinted;
            usage.allUnshaded &= geometry.topology < Topology::Triangles && !geometry.attribute(Semantic::Normal);
            for (int set = 0; geometry.attribute(Semantic::TexCoord, set); ++set)
                usage.texCoordSets.insert(set);
        }
    }
    return usages;
}

/// Decodes the images whose pixels decide how a material is drawn.
void decodeTellingImages(ImportContext &context, Asset &asset) {
    std::set<int> telling;
    for (const Material &material : asset.materials) {
        for (const char *name : {"$tex.diffuse", "$tex.opacity", "$tex.height", "$tex.metalness", "$tex.roughness"}) {
            if (const TextureRef *reference = material.properties.texture(name))
                telling.insert(asset.textures[reference->texture].image);
        }
    }
    std::vector<Diagnostics> findings(asset.images.size());
    parallelFor(asset.images.size(), [&](size_t index) {
        Image &image = asset.images[index];
        if (telling.contains(int(index)) && image.pixels.isNull() && !image.encoded.empty())
            findings[index] = decodeImage(image, context.options().stop);
        context.checkpoint(0.8);
    });
    for (const Diagnostics &diagnostics : findings) {
        for (const Diagnostic &diagnostic : diagnostics)
            context.report(diagnostic);
    }
}

class Converter {
public:
    Converter(Asset &asset, bool displayColors) : m_asset(asset), m_displayColors(displayColors) {}

    void convert(Material &material, const Usage &usage, bool ignoreOpacity) {
        m_properties = &material.properties;
        m_usage = &usage;
        material.shading = PbrShading{.unlit = usage.used && usage.allUnshaded};
        setBaseColor(material, ignoreOpacity ? 1 : number("$mat.opacity", 1));
        setRoughness();
        setEmission();
        const std::optional<TextureRef> height = texture("$tex.height");
        // Blender and others write a normal map to OBJ as a bump map.
        use("normalTexture", looksLikeNormalMap(pixelsOf(height)) ? height : std::nullopt);
        use("normalTexture", texture("$tex.normals"));
        use("occlusionTexture", texture("$tex.lightmap"));
    }

private:
    [[nodiscard]] bool has(const QString &name) const { return m_properties->values.contains(name); }

    [[nodiscard]] float number(const QString &name, float fallback) const {
        const float value = m_properties->value(name, double(fallback)).toFloat();
        return std::isfinite(value) ? value : fallback;
    }

    [[nodiscard]] glm::vec3 color(const QString &name, float fallback) const {
        const glm::vec3 stored = m_properties->value(name).toVec4();
        if (!has(name) || glm::any(glm::isnan(stored)))
            return glm::vec3(fallback);
        const glm::vec3 clamped = glm::clamp(stored, 0.0F, 1.0F);
        return m_displayColors ? glm::min(glm::convertSRGBToLinear(clamped), 1.0F) : clamped;
    }

    [[nodiscard]] const Image &imageOf(const TextureRef &reference) const {
        return m_asset.images[m_asset.textures[reference.texture].image];
    }

    [[nodiscard]] QImage pixelsOf(const std::optional<TextureRef> &reference) const {
        return reference ? imageOf(*reference).pixels : QImage();
    }

    /// Empty if it has no image, or no geometry has coordinates for it.
    [[nodiscard]] std::optional<TextureRef> texture(const QString &name) const {
        const TextureRef *found = m_properties->texture(name);
        if (!found || (imageOf(*found).encoded.empty() && imageOf(*found).pixels.isNull()) ||
            (m_usage->used && m_usage->texCoordSets.empty()))
            return std::nullopt;
        TextureRef reference = *found;
        if (!m_usage->texCoordSets.contains(reference.texCoord))
            reference.texCoord = 0;
        return reference;
    }

    void use(const QString &name, const std::optional<TextureRef> &reference) {
        if (reference)
            m_properties->textures[name] = *reference;
    }

    /// A texture that is placed as the first of the two, with an image that is made of both.
    TextureRef combined(const std::optional<TextureRef> &first, const std::optional<TextureRef> &second,
                        QImage (*combine)(const QImage &, const QImage &)) {
        TextureRef reference = first ? *first : *second;
        const auto [entry, isNew] =
            m_combined.try_emplace({first ? first->texture : -1, second ? second->texture : -1, combine == withOpacity},
                                   int(m_asset.textures.size()));
        if (isNew) {
            Image image{imageOf(reference).name, imageOf(reference).place};
            image.pixels = combine(pixelsOf(first), pixelsOf(second));
            m_asset.textures.push_back(
                {image.name, int(m_asset.images.size()), m_asset.textures[reference.texture].sampler});
            m_asset.images.push_back(std::move(image));
        }
        reference.texture = entry->second;
        return reference;
    }

    Coverage coverage(const std::optional<TextureRef> &reference) {
        const QImage pixels = pixelsOf(reference);
        const auto [entry, isNew] = m_coverages.try_emplace(pixels.cacheKey());
        if (isNew)
            entry->second = coverageOf(pixels);
        return entry->second;
    }

    /// An MTL's colour multiplies its map, but few exporters mean that. With a grey map, there is no other reading.
    [[nodiscard]] bool tintsMap(const glm::vec3 &color, const TextureRef &map) const {
        return m_asset.format == "obj" && !isGrey(color) && pixelsOf(map).depth() == 32 && pixelsOf(map).allGray();
    }

    void setBaseColor(Material &material, float opacity) {
        std::optional<TextureRef> map = texture("$tex.diffuse");
        if (pixelsOf(map).isNull())
            map.reset();
        // A map or vertex colours take the colour's place: exporters leave anything there, black included.
        glm::vec3 base = color(has("$clr.base") ? "$clr.base" : "$clr.diffuse", plainGrey);
        if (map || m_usage->tinted)
            base = map && tintsMap(base, *map) ? base : glm::vec3(1);
        else if (has("$mat.placeholder") || (base == glm::vec3(0) && m_properties->texture("$tex.diffuse")))
            base = glm::vec3(plainGrey);

        const std::optional<TextureRef> opacityMap = texture("$tex.opacity");
        const bool hasOpacityMap = !pixelsOf(opacityMap).isNull();
        if (hasOpacityMap && pixelsOf(opacityMap).cacheKey() != pixelsOf(map).cacheKey())
            map = combined(map, opacityMap, withOpacity);
        if (hasOpacityMap && opacity <= 0)
            opacity = 1;
        // Where nothing says that a map's alpha is opacity, it may be gloss; only a cut-out speaks for itself.
        const Coverage covered = coverage(map);
        if (opacity < 1 || (hasOpacityMap && covered == Coverage::Graded))
            material.alphaMode = AlphaMode::Blend;
        else if (covered == Coverage::CutOut)
            material.alphaMode = AlphaMode::Mask;
        use("baseColorTexture", map);
        m_properties->values["baseColorFactor"] = glm::vec4(base, std::clamp(opacity, 0.0F, 1.0F));
    }

    void setRoughness() {
        float roughness = plainRoughness;
        if (const float stated = number("$mat.roughnessFactor", -1); stated >= 0)
            roughness = std::min(stated, 1.0F);
        else if (has("$mat.placeholder"))
            roughness = plainRoughness;
        else if (color("$clr.specular", 0) * number("$mat.shinpercent", 1) == glm::vec3(0))
            roughness = 1;
        else if (const float exponent = number("$mat.shininess", 0); exponent > 0)
            roughness = std::pow(2 / (exponent + 2), 0.25F); // Walter et al. 2007, for alpha = roughness².
        float metallic = std::clamp(number("$mat.metallicFactor", 0), 0.0F, 1.0F);

        const auto readable = [&](const char *name) {
            return pixelsOf(texture(name)).isNull() ? std::nullopt : texture(name);
        };
        const std::optional<TextureRef> roughnessMap = readable("$tex.roughness");
        const std::optional<TextureRef> metalnessMap = readable("$tex.metalness");
        if (roughnessMap || metalnessMap)
            use("metallicRoughnessTexture", combined(roughnessMap, metalnessMap, packRoughnessAndMetalness));
        m_properties->values["roughnessFactor"] = roughnessMap ? 1.0 : double(roughness);
        m_properties->values["metallicFactor"] = metalnessMap ? 1.0 : double(metallic);
    }

    void setEmission() {
        const std::optional<TextureRef> map = texture("$tex.emissive");
        use("emissiveTexture", map);
        if (map)
            m_properties->values["emissiveFactor"] = glm::vec3(1);
        if (m_properties->texture("$tex.emissive") || color("$clr.emissive", 0) == glm::vec3(0))
            return;
        m_properties->values["emissiveFactor"] = color("$clr.emissive", 0);
        // In the fixed pipeline of the older formats, the texture multiplied the glow too.
        if (m_displayColors)
            use("emissiveTexture", texture("$tex.diffuse"));
    }

    Asset &m_asset;
    bool m_displayColors;
    std::map<std::tuple<int, int, bool>, int> m_combined;
    std::map<qint64, Coverage> m_coverages;
    Properties *m_properties = nullptr;
    const Usage *m_usage = nullptr;
};

/// Exporters disagree on whether 0 is clear or solid, and nobody saves a model that cannot be seen.
bool allInvisible(const Asset &asset, const std::vector<Usage> &usages) {
    bool any = false;
    for (size_t index = 0; index < usages.size(); ++index) {
        const Properties &properties = asset.materials[index].properties;
        if (usages[index].used &&
            (properties.value("$mat.opacity", 1.0).toFloat() > 0 || properties.texture("$tex.opacity")))
            return false;
        any |= usages[index].used;
    }
    return any;
}

} // namespace

void addPbrProperties(ImportContext &context, Asset &asset, bool displayColors) {
    decodeTellingImages(context, asset);
    const std::vector<Usage> usages = usagesOf(asset);
    const bool ignoreOpacity = allInvisible(asset, usages);
    if (ignoreOpacity)
        context.warn({context.path()}, "every material has an opacity of 0, so all are drawn opaque");
    Converter converter(asset, displayColors);
    for (size_t index = 0; index < usages.size(); ++index) {
        context.checkpoint(0.9);
        asset.materials[index].place = {context.path()};
        converter.convert(asset.materials[index], usages[index], ignoreOpacity);
    }
}

} // namespace Vitrine
